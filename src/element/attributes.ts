import { LitElement, type PropertyDeclaration } from 'lit';
import { attributeName, PROPERTIES, SWITCHES, type GivenValues } from '../config/attributes.js';
import type { Control } from '../config/controls.js';
import type { Level } from '../engine/levels.js';
import type { FirstClick } from '../engine/placement.js';

/** An attribute's text or its natural type. `null` means that the host has not set it. */
export type Given<Natural> = Natural | (string & {}) | null | undefined;

/** A list may have been changed in place before it is set again. */
const hasChanged: PropertyDeclaration['hasChanged'] = (value, old) =>
  Array.isArray(value) || value !== old;

/**
 * The attributes of `<mine-sweeper>` and their properties. A property reads as what the host set,
 * else `null`; the values in force are in `config`. Nothing is reflected to an attribute.
 */
export abstract class AttributedElement extends LitElement {
  /**
   * The number of rows, 1 to 1000. By default from `level`.
   * @attr rows
   */
  declare rows: Given<number>;
  /**
   * The number of columns, 1 to 1000. By default from `level`.
   * @attr cols
   */
  declare cols: Given<number>;
  /**
   * The number of mines, 0 to cells − 1. By default from `level`, or 15% of the cells when only a
   * size is given.
   * @attr mines
   */
  declare mines: Given<number>;
  /**
   * `beginner` (9×9, 10 mines; the default), `intermediate` (16×16, 40) or `expert` (16×30, 99).
   * @attr level
   */
  declare level: Given<Level>;
  /**
   * What the first reveal finds: `opening` (a clear 3×3; the default), `safe` or `any`.
   * @attr first-click
   */
  declare firstClick: Given<FirstClick>;
  /**
   * Any text. The same seed, rules and first cell give the same board. By default random.
   * @attr seed
   */
  declare seed: Given<number>;
  /**
   * A fixed board, such as `..*` and `s..` with `/` between the rows. It overrides the size, the
   * mines, `first-click` and `no-guess`.
   * @attr layout
   */
  declare layout: Given<readonly string[]>;
  /**
   * Switch, on by default: the mark cycle is flag, `?`, none.
   * @attr question-marks
   */
  declare questionMarks: Given<boolean>;
  /**
   * `click` (the default): a plain click on a number chords too. `classic`: a plain mouse click
   * does not.
   * @attr chording
   */
  declare chording: Given<'click' | 'classic'>;
  /**
   * Switch, off by default: no more flags than mines.
   * @attr flag-limit
   */
  declare flagLimit: Given<boolean>;
  /**
   * Switch, off by default: flags on exactly the mines also win, once a cell is open.
   * @attr win-by-flags
   */
  declare winByFlags: Given<boolean>;
  /**
   * Switch, off by default: the board can be finished by logic alone.
   * @attr no-guess
   */
  declare noGuess: Given<boolean>;
  /**
   * Switch, off by default: one no-guess board for each UTC date, size and mine count.
   * @attr daily
   */
  declare daily: Given<boolean>;
  /**
   * `auto` (follows the colour scheme; the default), `light`, `dark` or `classic`.
   * @attr theme
   */
  declare theme: Given<'auto' | 'light' | 'dark' | 'classic'>;
  /**
   * Switch, off by default: quiet sound effects.
   * @attr sound
   */
  declare sound: Given<boolean>;
  /**
   * `none`, `all`, or any of `new-game levels flag-mode zoom pause hint probabilities undo replay
   * review stats settings share editor help together`. By default all but `share` and `editor`,
   * and without `levels` when the host sets a board. `together` needs `server`. `bare` and
   * `readonly` have fewer.
   * @attr controls
   */
  declare controls: Given<'none' | 'all' | readonly Control[]>;
  /**
   * Switch, on by default: use `localStorage`.
   * @attr storage
   */
  declare storage: Given<boolean>;
  /**
   * The prefix of the storage keys. By default `mine-sweeper`.
   * @attr storage-key
   */
  declare storageKey: Given<string>;
  /**
   * Switch, off by default: an unfinished game comes back, paused, after a reload.
   * @attr autosave
   */
  declare autosave: Given<boolean>;
  /**
   * A code from `save()` to open.
   * @attr game
   */
  declare game: Given<string>;
  /**
   * Switch, on by default: run the solver in a worker. Off runs it in slices on the main thread.
   * @attr worker
   */
  declare worker: Given<boolean>;
  /**
   * Switch, off by default: the element opens `#game=` and `#replay=` links itself, once each, and
   * takes them out of the address.
   * @attr links
   */
  declare links: Given<boolean>;
  /**
   * The address that shared links are built on. By default the page's.
   * @attr share-url
   */
  declare shareUrl: Given<string>;
  /**
   * `auto` (the default): cells shrink to the element's width and height, down to 24 px. `contain`:
   * they grow or shrink until the whole board fills the element, unless it has over 10,000 cells.
   * @attr fit
   */
  declare fit: Given<'auto' | 'contain'>;
  /**
   * Switch, off by default: marking a number flags its covered neighbours when all of them must be
   * mines.
   * @attr easy-flags
   */
  declare easyFlags: Given<boolean>;
  /**
   * Switch, off by default: a number with no unflagged covered neighbour is dimmed.
   * @attr dim-solved
   */
  declare dimSolved: Given<boolean>;
  /**
   * Switch, off by default: the board alone, in a box exactly its size. With the control
   * `new-game`, activating a finished board starts another.
   * @attr bare
   */
  declare bare: Given<boolean>;
  /**
   * Switch, off by default: a diagram. Pointer and keys make no move, no clock runs and nothing is
   * stored. Methods still act, and a `layout` may be solved.
   * @attr readonly
   */
  declare readonly: Given<boolean>;
  /**
   * What a player sees, without the mines: `0` to `8` or `.` open, `#`, `?`, `H` or `x` covered,
   * `F` or `!` flagged. It is read-only. With `mines`, hints and probabilities work.
   * @attr position
   */
  declare position: Given<readonly string[]>;
  /**
   * Cells to point at, as `0,2 1,3`. They get the part `highlight`.
   * @attr highlight
   */
  declare highlight: Given<readonly (readonly number[])[]>;
  /**
   * The cell that the first reveal must be, as `row,col`. With `seed`, everyone gets one board.
   * @attr start
   */
  declare start: Given<readonly number[]>;
  /**
   * Switch, on by default: hiding the tab pauses. Off, the clock runs on.
   * @attr auto-pause
   */
  declare autoPause: Given<boolean>;
  /**
   * The `wss:` or `ws:` address of a server of rooms, or a path on this page's host. It adds the
   * control `together`. Nothing connects until a room is made or joined.
   * @attr server
   */
  declare server: Given<string>;
  /**
   * The player's name in rooms, of up to 32 characters. Without it, they type one.
   * @attr player-name
   */
  declare playerName: Given<string>;
  /**
   * The address of a file to open: a replay is shown, a board is played, and a position is displayed.
   * `game` and `position` come before it.
   * @attr src
   */
  declare src: Given<string>;

  #given: GivenValues = {};
  /** Attributes that the upgrade has yet to report, and that lose to a property set before it. */
  readonly #overruled = new Set<string>();

  /** @internal */
  static override properties = Object.fromEntries(
    PROPERTIES.map((name) => [name, { attribute: attributeName(name), hasChanged }]),
  );

  // Lit wraps these accessors, and asks for an update after each set.
  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: AttributedElement) {
          return this.#given[name] ?? null;
        },
        set(this: AttributedElement, value: unknown) {
          const isUnset = value === '' && !SWITCHES.includes(name);
          this.#given = { ...this.#given, [name]: isUnset ? null : value };
        },
      });
    }
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  constructor() {
    super();
    for (const name of PROPERTIES) {
      const attribute = attributeName(name);
      if (this.upgradeProperty(name) && this.hasAttribute(attribute))
        this.#overruled.add(attribute);
    }
  }

  /**
   * What the host has set. It is another object after each change.
   * @internal
   */
  protected get given(): GivenValues {
    return this.#given;
  }

  /**
   * Lit takes the values that it finds here before an upgrade, and holds them back until the first
   * render. A move must see these at once, so the constructor passes them on itself.
   * @internal
   */
  override hasOwnProperty(name: PropertyKey): boolean {
    return !PROPERTIES.some((each) => each === name) && Object.hasOwn(this, name);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (!this.#overruled.delete(name)) super.attributeChangedCallback(name, old, text);
  }

  /**
   * Passes a value that was set before the upgrade to the setter that it hides, if there is one.
   * @internal
   */
  protected upgradeProperty(name: string): boolean {
    const early = Object.getOwnPropertyDescriptor(this, name);
    return Boolean(
      early && Reflect.deleteProperty(this, name) && Reflect.set(this, name, early.value),
    );
  }
}
