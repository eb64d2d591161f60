import { NO_CELL } from '../engine/grid.js';
import { firstReveal } from './first-reveal.js';
import { blankRecord, type GameRecord } from './record.js';

/** A game's board for someone else to play, from the same first cell, against its time or its challenger's. */
export function challengeOf(record: GameRecord, setsTime: boolean): GameRecord {
  const layout = record.layout!;
  const first = firstReveal(record.moves);
  // A fixed board is the same for everyone as it is. On a drawn one, the first cell was safe.
  const isFairStart = first && !record.setup.fixed && !layout.isMine[first.index];
  const start = layout.start === NO_CELL && isFairStart ? first.index : layout.start;
  const timeToBeat = setsTime ? record.elapsedMs : record.timeToBeat;
  return { ...blankRecord(record.setup, { ...layout, start }), timeToBeat };
}
