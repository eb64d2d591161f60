import type { Control } from '../config/controls.js';
import { formatCell } from '../engine/grid.js';
import { hasSameMines } from '../engine/layout.js';
import { levelOf, type Level } from '../engine/levels.js';
import type { FirstClick } from '../engine/placement.js';
import type { Table } from './table.js';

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
  readonly easyFlags: boolean;
  readonly dimSolved: boolean;
  readonly controls: readonly Control[];
  readonly storage: boolean;
  readonly storageKey: string;
  readonly autosave: boolean;
  readonly game: string | null;
  readonly worker: boolean;
  readonly links: boolean;
  readonly shareUrl: string | null;
  readonly fit: 'auto' | 'contain';
  readonly bare: boolean;
  readonly readonly: boolean;
  readonly position: string | null;
  readonly highlight: string | null;
  readonly start: string | null;
  readonly autoPause: boolean;
  readonly src: string | null;
  readonly server: string | null;
  readonly playerName: string | null;
}

export function configInForce(table: Table, lang: string): Config {
  const { fixed, daily, start, ...setup } = table.shown.setup;
  const { board, layoutReading, controls, storage, storageKey, autosave, worker } = table.config;
  const { theme, chording, questionMarks, sound, easyFlags, dimSolved } = table.config.settings;
  const { layout } = table.visitor?.record ?? table.game.field;
  return Object.freeze({
    ...setup,
    level: levelOf(setup),
    // The text of a layout from elsewhere would give its mines away.
    layout: fixed && hasSameMines(layout, layoutReading.board) ? board.layout : null,
    daily: Boolean(daily),
    game: table.configuration.hostCode,
    questionMarks,
    chording,
    theme,
    lang,
    sound,
    easyFlags,
    dimSolved,
    controls: [...controls],
    storage,
    storageKey,
    autosave,
    worker,
    links: table.config.links,
    shareUrl: table.config.shareUrl,
    fit: table.config.fit,
    bare: table.config.bare,
    readonly: table.config.readonly,
    position: board.position,
    highlight: table.config.highlight.map(({ row, col }) => `${row},${col}`).join(' ') || null,
    start: start === undefined ? null : formatCell(setup, start),
    autoPause: table.config.autoPause,
    src: board.src,
    server: table.config.server,
    playerName: table.config.playerName,
  });
}
