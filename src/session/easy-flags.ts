/* The setting `easyFlags`: a mark on a number flags the neighbours that must be mines. */
import { COVERED, QUESTION } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { easyFlagsAt } from '../engine/neighbourhood.js';
import type { Asker } from './changes.js';
import type { Scene } from './scene.js';
import type { Table } from './table.js';

type Shown = Pick<Table, 'config'> & { readonly shown: Pick<Scene, 'field'> };

export function cellsToFlag({ shown: { field }, config }: Shown, index: number): number[] {
  const isOn = config.settings.easyFlags && index !== NO_CELL;
  return isOn ? easyFlagsAt(field, index).filter((each) => field.canMark(each)) : [];
}

/** Whether a mark here would change anything. */
export function canMark(table: Table, index: number): boolean {
  return table.shown.field.canMark(index) || cellsToFlag(table, index).length > 0;
}

/** Makes the marks that a player would make, so that each counts. Returns whether any was made. */
export function flagAll(table: Shown, cells: number[], mark: (cell: number) => boolean): boolean {
  const { field } = table.shown;
  const flag = (cell: number) => {
    const markOnce = () => table.shown.field === field && field.canMark(cell) && mark(cell);
    if (field.looks[cell] === QUESTION) markOnce();
    return field.looks[cell] === COVERED && markOnce();
  };
  return cells.map(flag).includes(true);
}

/** As `Table.move`. Behind moves that wait, the cells to flag are found when the mark has its turn. */
export function moveWithEasyFlags(
  table: Table,
  action: Action,
  index: number,
  by?: Asker,
): boolean {
  const cells = action === 'mark' && !table.shown.judging ? cellsToFlag(table, index) : [];
  if (!cells.length) return table.move(action, index, by);
  return flagAll(table, cells, (cell) => table.move('mark', cell, by));
}
