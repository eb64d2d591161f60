import type { BoardChoice, SavedSettings, Settings } from '../storage/settings.js';
import type { GivenValues, Property } from './attributes.js';
import { readControls, type Control } from './controls.js';
import {
  readHostBoard,
  readLayout,
  readSize,
  type HostBoard,
  type LayoutReading,
} from './host-board.js';
import { fixedSettings, readPreferences } from './preferences.js';
import type { Problem } from './problem.js';
import { ValueReader } from './value-reader.js';

export interface StoragePlace {
  readonly storage: boolean;
  readonly storageKey: string;
}

/** The host's attributes and the player's settings, resolved into what is in force. */
export interface ResolvedConfig extends StoragePlace {
  /** The same object for as long as the attributes ask for the same board. */
  readonly board: HostBoard;
  readonly layoutReading: LayoutReading;
  /** The board that the player picked last, where the host leaves the choice to them. */
  readonly savedChoice: BoardChoice | null;
  readonly settings: Settings;
  readonly fixedSettings: readonly (keyof Settings)[];
  readonly controls: readonly Control[];
  readonly autosave: boolean;
  readonly worker: boolean;
  readonly links: boolean;
  /** It may be relative to the page. */
  readonly shareUrl: string | null;
  readonly fit: 'auto' | 'contain';
  readonly problems: readonly Problem[];
}

/** Where the player's settings are, which must be known before the rest can be resolved. */
export function storagePlaceOf(given: GivenValues): StoragePlace {
  const host = new ValueReader(given);
  return {
    storage: host.switch('storage') ?? true,
    storageKey: host.text('storageKey') ?? 'mine-sweeper',
  };
}

/** `previous` is the last result. What still holds of it is kept, since a layout may be huge. */
export function resolveConfig(
  given: GivenValues,
  saved: SavedSettings,
  previous?: ResolvedConfig,
): ResolvedConfig {
  const host = new ValueReader(given);
  const text = host.text('layout');
  const layoutReading =
    previous?.layoutReading.text === text ? previous.layoutReading : readLayout(text);
  const board = readHostBoard(host, layoutReading);
  const settings = readPreferences(host, saved);
  const controls = readControls(host, board.isSet);
  return Object.freeze({
    ...storagePlaceOf(given),
    board: previous && isSameBoard(previous.board, board) ? previous.board : Object.freeze(board),
    layoutReading,
    savedChoice: !board.isSet && controls.includes('levels') ? readChoice(saved) : null,
    settings: Object.freeze(settings),
    fixedSettings: fixedSettings(given),
    controls,
    autosave: host.switch('autosave') ?? false,
    worker: host.switch('worker') ?? true,
    links: host.switch('links') ?? false,
    shareUrl: host.address('shareUrl', ['https:', 'http:']),
    fit: host.keyword('fit', ['auto', 'contain']) ?? 'auto',
    problems: host.problems,
  });
}

function isSameBoard(a: HostBoard, b: HostBoard): boolean {
  return (Object.keys(a) as (keyof HostBoard)[]).every((name) => a[name] === b[name]);
}

function readChoice(settings: SavedSettings): BoardChoice | null {
  const saved = new ValueReader<Property>(settings);
  if (!saved.text('rows')) return null;
  return { ...readSize(saved), noGuess: Boolean(saved.switch('noGuess')) };
}
