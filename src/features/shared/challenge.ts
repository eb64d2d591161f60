import { challengeOf } from '../../replay/challenge.js';
import { endingOf } from '../../replay/ending.js';
import { endsOnFirstReveal } from '../../replay/first-reveal.js';
import type { GameRecord } from '../../replay/record.js';

/**
 * The board of a game that is known only by its record, to be played from its start. A file's board
 * counts as fixed, but its player did not have to find a safe first cell, so theirs is marked.
 */
export function challengeFrom(record: GameRecord, isFromFile = false): GameRecord {
  // As `Ranking.setsTimeToBeat` has it for a game on the table.
  const setsTime = endingOf(record) === 'won' && record.ranked && !endsOnFirstReveal(record);
  const drawn = isFromFile ? { ...record, setup: { ...record.setup, fixed: false } } : record;
  return { ...challengeOf(drawn, setsTime), setup: record.setup };
}
