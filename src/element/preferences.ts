import {
  CELL_SIZE,
  CHORDINGS,
  HOLD_MS,
  THEMES,
  type SavedSettings,
  type Settings,
} from '../storage/settings.js';
import { CONTROLS, type Control } from '../view/controls.js';
import type { Property } from './attributes.js';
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
    holdMs: saved.number('holdMs', HOLD_MS.min, HOLD_MS.max) ?? HOLD_MS.usual,
    cellSize: settings.cellSize ? (saved.number('cellSize', CELL_SIZE.min, CELL_SIZE.max) ?? 0) : 0,
  };
}

export function readControls(host: ValueReader<Property>, boardIsSet: boolean): Control[] {
  const allowed: string[] = ['none', 'all', ...CONTROLS];
  const words = host.folded('controls')?.match(/[^\s,]+/g) ?? [];
  if (!words.length && host.isList('controls')) return [];
  const known = words.filter((word) => allowed.includes(word));
  if (known.length < words.length) host.reject('controls', `Use any of: ${allowed.join(', ')}.`);

  const isUsual = (control: Control) =>
    control === 'levels' ? !boardIsSet : control !== 'share' && control !== 'editor';
  return CONTROLS.filter((control) =>
    known.length ? known.includes('all') || known.includes(control) : isUsual(control),
  );
}
