import { hasSameMines } from '../engine/layout.js';
import { levelOf, type Level } from '../engine/levels.js';
import type { FirstClick } from '../engine/placement.js';
import type { Control } from '../view/controls.js';
import type { Widget } from './widget.js';

/** The values in force, under the property names. */
export interface Config {
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
  /** `null` for a size that is no level. */
  readonly level: Level | null;
  readonly firstClick: FirstClick;
  readonly seed: string | null;
  readonly layout: string | null;
  readonly questionMarks: boolean;
  readonly chording: 'click' | 'classic';
  readonly flagLimit: boolean;
  readonly winByFlags: boolean;
  readonly noGuess: boolean;
  readonly daily: boolean;
  readonly theme: 'auto' | 'light' | 'dark' | 'classic';
  readonly lang: string;
  readonly sound: boolean;
  readonly controls: readonly Control[];
  readonly storage: boolean;
  readonly storageKey: string;
  readonly autosave: boolean;
  readonly game: string | null;
  readonly worker: boolean;
}

export function configOf({ options, stage, locale }: Widget): Config {
  const { fixed, daily, ...setup } = stage.setup;
  const { theme, chording, questionMarks, sound } = options.settings;
  const { board, storage, storageKey, autosave, worker } = options;
  return Object.freeze({
    ...setup,
    level: levelOf(setup),
    // The text of a layout from elsewhere would give its mines away.
    layout: fixed && hasSameMines(stage.field.layout, options.layout) ? board.layout : null,
    daily: Boolean(daily),
    game: options.game,
    questionMarks,
    chording,
    theme,
    lang: locale.words.language.tag,
    sound,
    controls: [...options.controls],
    storage,
    storageKey,
    autosave,
    worker,
  });
}
