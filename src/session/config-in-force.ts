import { PROPERTIES, type Values } from '../config/attributes.js';
import { formatCell } from '../engine/grid.js';
import { hasSameMines } from '../engine/layout.js';
import { levelOf, type Level } from '../engine/levels.js';
import { guessingAndLogic } from '../engine/setup.js';
import type { Table } from './table.js';

/** The values in force, under the property names. */
export interface Config extends Values {
  /** `null` for a size that is no level. */
  readonly level: Level | null;
  readonly lang: string;
}

export function configInForce(table: Table, lang: string): Config {
  const { config } = table;
  const { board, layoutReading } = config;
  const { setup } = table.shown;
  const { layout } = table.shown.record ?? table.game.field;
  const values: Omit<Config, 'lang'> = {
    ...config,
    ...config.settings,
    ...board,
    // The game that is shown need not be on the host's board.
    ...setup,
    ...guessingAndLogic(setup),
    level: levelOf(setup),
    // The text of a layout from elsewhere would give its mines away.
    layout: setup.fixed && hasSameMines(layout, layoutReading.board) ? board.layout : null,
    daily: Boolean(setup.daily),
    start: setup.start === undefined ? null : formatCell(setup, setup.start),
    game: table.configuration.hostCode,
    controls: [...config.controls],
    highlight: config.highlight.map(({ row, col }) => `${row},${col}`).join(' ') || null,
  };
  const entries = PROPERTIES.map((name) => [name, values[name]]);
  return Object.freeze({ ...Object.fromEntries(entries), lang }) as Config;
}
