import {
  CELL_SIZE,
  HOLD_MS,
  USUAL_KEYS,
  type SavedSettings,
  type Settings,
} from '../storage/settings.js';
import {
  readPlainValues,
  rowsOf,
  type GivenValues,
  type PlainValues,
  type Property,
} from './attributes.js';
import { ValueReader } from './value-reader.js';

export type Preferences = Settings & PlainValues<'setting'>;

/** The host's attributes come first, then the player's saved settings, then the defaults. */
export function readPreferences(host: ValueReader<Property>, settings: SavedSettings): Preferences {
  const saved = new ValueReader<Property | keyof Settings>(settings);
  // Only a key that types a character can be chosen. Tab, say, would trap the focus.
  const key = (name: keyof typeof USUAL_KEYS) =>
    /^.$/u.exec(saved.untrimmed(name))?.[0] ?? USUAL_KEYS[name];
  return {
    ...readPlainValues('setting', host, saved),
    holdMs: saved.number('holdMs', HOLD_MS.min, HOLD_MS.max) ?? HOLD_MS.usual,
    cellSize: settings.cellSize ? (saved.number('cellSize', CELL_SIZE.min, CELL_SIZE.max) ?? 0) : 0,
    openKey: key('openKey'),
    flagKey: key('flagKey'),
    chordKey: key('chordKey'),
  };
}

/** The settings that the host has taken from the player. A value that cannot be read takes none. */
export function fixedSettings(given: GivenValues): (keyof Preferences)[] {
  const host = new ValueReader(given);
  return rowsOf('setting')
    .filter(([name, { read }]) => read?.(host, name) !== null)
    .map(([name]) => name as keyof Preferences);
}
