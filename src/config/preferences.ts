import {
  CELL_SIZE,
  CHORDINGS,
  HOLD_MS,
  THEMES,
  type SavedSettings,
  type Settings,
} from '../storage/settings.js';
import type { GivenValues, Property } from './attributes.js';
import { ValueReader } from './value-reader.js';

/** The host's attributes come first, then the player's saved settings, then the defaults. */
export function readPreferences(host: ValueReader<Property>, settings: SavedSettings): Settings {
  const saved = new ValueReader(settings);
  return {
    theme: host.keyword('theme', THEMES) ?? saved.keyword('theme', THEMES) ?? 'auto',
    chording:
      host.keyword('chording', CHORDINGS) ?? saved.keyword('chording', CHORDINGS) ?? 'click',
    questionMarks: host.switch('questionMarks') ?? saved.switch('questionMarks') ?? true,
    sound: host.switch('sound') ?? saved.switch('sound') ?? false,
    easyFlags: host.switch('easyFlags') ?? saved.switch('easyFlags') ?? false,
    dimSolved: host.switch('dimSolved') ?? saved.switch('dimSolved') ?? false,
    holdMs: saved.number('holdMs', HOLD_MS.min, HOLD_MS.max) ?? HOLD_MS.usual,
    cellSize: settings.cellSize ? (saved.number('cellSize', CELL_SIZE.min, CELL_SIZE.max) ?? 0) : 0,
  };
}

/** The settings that the host has taken from the player. A value that cannot be read takes none. */
export function fixedSettings(given: GivenValues): (keyof Settings)[] {
  const host = new ValueReader(given);
  const values = {
    theme: host.keyword('theme', THEMES),
    chording: host.keyword('chording', CHORDINGS),
    questionMarks: host.switch('questionMarks'),
    sound: host.switch('sound'),
    easyFlags: host.switch('easyFlags'),
    dimSolved: host.switch('dimSolved'),
  };
  return (Object.keys(values) as (keyof typeof values)[]).filter((name) => values[name] !== null);
}
