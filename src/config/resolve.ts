import { dayIn } from '../engine/daily.js';
import { MAX_SIDE, type Position } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import type { BoardChoice, SavedSettings } from '../storage/settings.js';
import {
  readPlainValues,
  type GivenValues,
  type PlainValues,
  type Property,
} from './attributes.js';
import { readControls, type Control } from './controls.js';
import { readDate, type DateReading } from './daily.js';
import { readLayout, readPosition, type Reading } from './drawn-board.js';
import {
  boardOfPosition,
  readDealing,
  readHostBoard,
  readSize,
  type HostBoard,
} from './host-board.js';
import { fixedSettings, readPreferences, type Preferences } from './preferences.js';
import type { Problem } from './problem.js';
import { readServer } from './rooms.js';
import { ValueReader } from './value-reader.js';

export type StoragePlace = Pick<ResolvedConfig, 'storage' | 'storageKey'>;

/** The host's attributes and the player's settings, resolved into what is in force. */
export interface ResolvedConfig extends PlainValues<'option'> {
  /** The same object for as long as the attributes ask for the same board. */
  readonly board: HostBoard;
  readonly layoutReading: Reading<Layout>;
  readonly positionReading: Reading<Seen>;
  readonly dateReading: DateReading;
  /** Whether the board is a diagram, as a position always is. */
  readonly readonly: boolean;
  /** Whether the host has set `autosave`, and so wants the games of a script kept too. */
  readonly keepsEveryGame: boolean;
  readonly highlight: readonly Position[];
  /** The board that the player picked last, where the host leaves the choice to them. */
  readonly savedChoice: BoardChoice | null;
  readonly settings: Preferences;
  readonly fixedSettings: readonly (keyof Preferences)[];
  readonly controls: readonly Control[];
  /** An address, or a path on the page's own host. */
  readonly server: string | null;
  readonly problems: readonly Problem[];
}

/** The text of `position`, which only `game` comes before. */
function positionIn(host: ValueReader<Property>): string {
  return host.text('game') ? '' : host.untrimmed('position');
}

function isDiagram(host: ValueReader<Property>): boolean {
  return Boolean(host.switch('readonly') || positionIn(host).trim());
}

/**
 * Where the player's settings are, which must be known before the rest can be resolved. A diagram
 * opens no storage, but a game that is made one keeps its results and its save.
 */
export function storagePlaceOf(given: GivenValues, previous?: StoragePlace): StoragePlace {
  const host = new ValueReader(given);
  const { storage, storageKey } = readPlainValues('option', host);
  return { storage: storage && (!isDiagram(host) || Boolean(previous?.storage)), storageKey };
}

/**
 * `previous` is the last result. What still holds of it is kept, since a layout may be huge.
 * `hasShownSettings` says that the host has opened the settings, whatever `controls` says.
 * `todayIn` gives the date in a zone.
 */
export function resolveConfig(
  given: GivenValues,
  saved: SavedSettings,
  previous?: ResolvedConfig,
  hasShownSettings = false,
  todayIn: (zone: string) => string = dayIn,
): ResolvedConfig {
  const host = new ValueReader<Property>(given);
  const readonly = isDiagram(host);
  const bare = Boolean(host.switch('bare'));
  const [layout, position] = [host.untrimmed('layout'), positionIn(host)];
  const layoutReading =
    previous?.layoutReading.given === layout && previous.readonly === readonly
      ? previous.layoutReading
      : readLayout(layout, readonly);
  const positionReading =
    previous?.positionReading.given === position
      ? previous.positionReading
      : readPosition(position);
  if (positionReading.error) host.reject('position', positionReading.error, 'layout');
  const options = readPlainValues('option', host);
  const dateReading = readDate(host, options.dailyZone, todayIn, previous?.dateReading);
  const board = positionReading.board
    ? boardOfPosition(host, positionReading.board, positionReading.text!)
    : // Beside a position that was refused, its `mines` are not reported as well.
      readHostBoard(
        positionReading.error ? new ValueReader(given) : host,
        layoutReading,
        dateReading,
      );
  const server = readServer(host);
  const controls = readControls(host, { board, bare, readonly, server });
  // A setting applies only where the player can change it back.
  const settings = readPreferences(
    host,
    hasShownSettings || controls.includes('settings') ? saved : {},
  );
  // The size of a code's board is not known yet.
  const highlight = host.cells(
    'highlight',
    board.game ? { rows: MAX_SIDE, cols: MAX_SIDE } : board,
  );
  return Object.freeze({
    ...options,
    ...storagePlaceOf(given, previous),
    board: previous && isSameBoard(previous.board, board) ? previous.board : Object.freeze(board),
    layoutReading,
    positionReading,
    dateReading,
    readonly,
    highlight,
    savedChoice: !board.isSet && controls.includes('levels') ? readChoice(saved) : null,
    settings: Object.freeze(settings),
    fixedSettings: fixedSettings(given),
    controls,
    autosave: options.autosave && (!readonly || Boolean(previous?.autosave)),
    keepsEveryGame: host.switch('autosave') === true,
    server,
    problems: host.problems,
  });
}

function isSameBoard(a: HostBoard, b: HostBoard): boolean {
  return (Object.keys(a) as (keyof HostBoard)[]).every((name) => a[name] === b[name]);
}

function readChoice(settings: SavedSettings): BoardChoice | null {
  const saved = new ValueReader<Property>(settings);
  if (!saved.text('rows')) return null;
  return { ...readSize(saved), ...readDealing(saved) };
}
