import type { Level } from '../engine/levels.js';
import { FIRST_CLICKS } from '../engine/placement.js';
import { GUESSINGS, LOGICS } from '../engine/setup.js';
import { CHORDINGS, ORIENTATIONS, THEMES } from '../storage/settings.js';
import { dependent, keyword, onOff, text, type Role, type Row } from './attribute-kinds.js';
import type { Control } from './controls.js';
import { readZone } from './daily.js';
import { readPlayerName } from './rooms.js';
import type { ValueReader } from './value-reader.js';

/**
 * Every attribute, under the name of its property. The element's properties, `config`, the JSX
 * types, the manifest and `docs/api.md` all follow from these rows, and publish their comments.
 */
export const ATTRIBUTES = {
  /** The number of rows, 1 to 1000. By default from `level`. */
  rows: dependent<number, number>('namesBoard'),
  /** The number of columns, 1 to 1000. By default from `level`. */
  cols: dependent<number, number>('namesBoard'),
  /**
   * The number of mines, 0 to cells − 1. By default from `level`, or 15% of the cells when only a
   * size is given.
   */
  mines: dependent<number, number>('namesBoard'),
  /**
   * `beginner` (9×9, 10 mines; the default), `intermediate` (16×16, 40) or `expert` (16×30, 99).
   */
  level: dependent<Level, Level | null>('namesBoard'),
  /** What the first reveal finds: `opening` (a clear 3×3; the default), `safe` or `any`. */
  firstClick: keyword('changesBoard', 'opening', FIRST_CLICKS),
  /**
   * Any text. The same seed, rules and first cell give the same board. By default random. With
   * `daily`, it names a series of boards of the site's own.
   */
  seed: dependent<number>('namesBoard'),
  /**
   * A fixed board, such as `..*` and `s..` with `/` between the rows. It overrides the size, the
   * mines, `first-click` and `no-guess`.
   */
  layout: dependent<readonly string[]>('namesBoard'),
  /** `auto` (follows the colour scheme; the default), `light`, `dark` or `classic`. */
  theme: keyword('setting', 'auto', THEMES),
  /** Switch, on by default: the mark cycle is flag, `?`, none. */
  questionMarks: onOff('setting', true),
  /**
   * `click` (the default): a plain click on a number chords too. `classic`: a plain mouse click
   * does not.
   */
  chording: keyword('setting', 'click', CHORDINGS),
  /** Switch, off by default: no more flags than mines. */
  flagLimit: onOff('changesBoard', false),
  /** Switch, off by default: flags on exactly the mines also win, once a cell is open. */
  winByFlags: onOff('changesBoard', false),
  /** Switch, off by default: the board can be finished by logic alone. */
  noGuess: onOff('changesBoard', false),
  /**
   * How hard a `no-guess` or `daily` board is. `any` (the default); `easy`: one number at a time is
   * enough; `medium`: two are needed, at least twice; `hard`: three or more, at least once.
   */
  logic: keyword('changesBoard', 'any', LOGICS),
  /**
   * `luck` (the default): the mines stay where they were dealt. `fair`: when no cell is provably safe,
   * a cell that may be safe is. `strict`: that, and when one is, a cell that may be a mine is.
   */
  guessing: keyword('changesBoard', 'luck', GUESSINGS),
  /**
   * Switch, off by default: today's no-guess board, one for each date, size, mine count and `seed`.
   * A date up to today, such as `2026-12-25`, gives that day's board.
   */
  daily: onOff('namesBoard', false, (reader, name) => reader.isOn(name)),
  /**
   * Where the day of `daily` turns: `UTC` (the default), an IANA zone such as `Europe/Berlin`, or
   * `local` for the device's own. A date has the same board in every zone.
   */
  dailyZone: text('option', 'UTC', readZone),
  /** Switch, off by default: quiet sound effects. */
  sound: onOff('setting', false),
  /**
   * `none`, `all`, or any of `new-game levels flag-mode zoom pause hint probabilities undo replay
   * review stats settings share editor help together`. By default all but `share` and `editor`, and
   * without `levels` when the host sets a board. `together` needs `server`. `bare` and `readonly`
   * have fewer.
   */
  controls: dependent<'none' | 'all' | readonly Control[], readonly Control[]>('option'),
  /** Switch, on by default: use `localStorage`. */
  storage: onOff('option', true),
  /** The prefix of the storage keys. By default `mine-sweeper`. */
  storageKey: text('option', 'mine-sweeper'),
  /**
   * Switch, on by default: an unfinished game comes back, paused, after a reload. Left unset, it keeps
   * the games that the player has moved in, and links. Set, it keeps a script's games too.
   */
  autosave: onOff('option', true),
  /** A code from `save()` to open. */
  game: text('namesBoard', null),
  /**
   * Switch, on by default: run the solver in a worker. Off runs it in slices on the main thread.
   */
  worker: onOff('option', true),
  /**
   * Switch, off by default: the element opens `#game=` and `#replay=` links itself, once each, and
   * takes them out of the address.
   */
  links: onOff('option', false),
  /** The address that shared links are built on. By default the page's. */
  shareUrl: text('option', null, (reader, name) => reader.address(name, ['https:', 'http:'])),
  /**
   * The `wss:` or `ws:` address of a server of rooms, or a path on this page's host. It adds the
   * control `together`. Nothing connects until a room is made or joined.
   */
  server: dependent<string>('option'),
  /** The player's name in rooms, of up to 32 characters. Without it, they type one. */
  playerName: text('option', null, readPlayerName),
  /**
   * `auto` (the default): cells shrink to the element's width and height, down to 24 px, or on a
   * touch screen to 21 px where the whole width then fits. `contain`: they grow or shrink until the
   * whole board fills the element, unless it has over 10,000 cells.
   */
  fit: keyword('option', 'auto', ['auto', 'contain']),
  /**
   * `auto` (the default): a dealt board is drawn on its side when clearly more of it then shows, or
   * in larger cells. `fixed`: never. Methods, events and codes keep their rows and columns.
   */
  orientation: keyword('setting', 'auto', ORIENTATIONS),
  /** Switch, off by default: no time shows until the game ends. */
  hideClock: onOff('setting', false),
  /**
   * Switch, off by default: marking a number flags its covered neighbours when all of them must be
   * mines.
   */
  easyFlags: onOff('setting', false),
  /** Switch, off by default: a number with no unflagged covered neighbour is dimmed. */
  dimSolved: onOff('setting', false),
  /**
   * Switch, off by default: the board alone, in a box exactly its size. With the control
   * `new-game`, activating a finished board starts another.
   */
  bare: onOff('option', false),
  /**
   * Switch, off by default: a diagram. Pointer and keys make no move, no clock runs and nothing is
   * stored. Methods still act, and a `layout` may be solved.
   */
  readonly: onOff('option', false),
  /**
   * What a player sees, without the mines: `0` to `8` or `.` open, `#`, `?`, `H` or `x` covered,
   * `F` or `!` flagged. It is read-only. With `mines`, or a first line `COLUMNSxROWSxMINES`, hints and probabilities work.
   */
  position: dependent<readonly string[]>('changesBoard'),
  /** Cells to point at, as `0,2 1,3`. They get the part `highlight`. */
  highlight: dependent<readonly (readonly number[])[]>('option'),
  /** The cell that the first reveal must be, as `row,col`. With `seed`, everyone gets one board. */
  start: dependent<readonly number[]>('namesBoard'),
  /** Switch, on by default: hiding the tab pauses. Off, the clock runs on. */
  autoPause: onOff('option', true),
  /**
   * The address of a file to open: a replay is shown, a board is played, and a position is
   * displayed. `game` and `position` come before it.
   */
  src: dependent<string>('namesBoard'),
};

export type Attributes = typeof ATTRIBUTES;
export type Property = keyof Attributes;

export const PROPERTIES = Object.keys(ATTRIBUTES) as Property[];

/** What the host has set, as it was given. */
export type GivenValues = Readonly<Partial<Record<Property, unknown>>>;

/** What the property of an attribute takes besides text. */
export type Natural<Name extends Property> = NonNullable<Attributes[Name]['types']>['natural'];

/** The value in force of each attribute. */
export type Values = {
  readonly [Name in keyof Attributes]: NonNullable<Attributes[Name]['types']>['value'];
};

/** The values of the attributes of one role, without the dependent ones. */
export type PlainValues<Of extends Role> = {
  [Name in keyof Values as Attributes[Name] extends { role: Of } ? Name : never]: Values[Name];
};

export function rowsOf(role: Role): [Property, Row<unknown, unknown>][] {
  return PROPERTIES.filter((name) => ATTRIBUTES[name].role === role).map((name) => [
    name,
    ATTRIBUTES[name],
  ]);
}

/** The host's value comes first, then the player's saved one, then the default. */
export function readPlainValues<Of extends Role>(
  role: Of,
  host: ValueReader<Property>,
  saved?: ValueReader<Property>,
): PlainValues<Of> {
  const values: Partial<Record<Property, unknown>> = {};
  for (const [name, { read, byDefault }] of rowsOf(role)) {
    if (read) values[name] = read(host, name) ?? (saved && read(saved, name)) ?? byDefault;
  }
  return values as PlainValues<Of>;
}
