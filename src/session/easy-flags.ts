/* The setting `easyFlags`: a mark on a number flags the neighbours that must be mines. */
import { COVERED, QUESTION } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { easyFlagsAt } from '../engine/neighbourhood.js';
import type { Asker } from './changes.js';
import type { Table } from './table.js';

function cellsToFlag({ shown: { field }, config }: Table, index: number): number[] {
  const isOn = config.settings.easyFlags && index !== NO_CELL;
  return isOn ? easyFlagsAt(field, index).filter((each) => field.canMark(each)) : [];
}

/** Whether a mark here would change anything. */
export function canMark(table: Table, index: number): boolean {
  return table.shown.field.canMark(index) || cellsToFlag(table, index).length > 0;
}

/** As `Table.move`. Easy flags are made by the marks that a player would make, so that each counts. */
export function moveWithEasyFlags(
  table: Table,
  action: Action,
  index: number,
  by?: Asker,
): boolean {
  const { field } = table.shown;
  const flag = (cell: number) => {
    const mark = () =>
      table.shown.field === field && field.canMark(cell) && table.move('mark', cell, by);
    if (field.looks[cell] === QUESTION) mark();
    return field.looks[cell] === COVERED && mark();
  };
  const cells = action === 'mark' ? cellsToFlag(table, index) : [];
  return cells.length ? cells.map(flag).includes(true) : table.move(action, index, by);
}
