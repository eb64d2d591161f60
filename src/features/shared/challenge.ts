import { challengeOf } from '../../replay/challenge.js';
import { fieldAfter, type GameRecord } from '../../replay/record.js';
import { recordSetsTime } from '../../session/ranking.js';

/**
 * The board of a game that is known only by its record, to be played from its start. A file's board
 * counts as fixed, but its player did not have to find a safe first cell, so theirs is marked.
 */
export function challengeFrom(record: GameRecord, isFromFile = false): GameRecord {
  const setsTime = recordSetsTime(record, fieldAfter(record).status === 'won');
  const drawn = isFromFile ? { ...record, setup: { ...record.setup, fixed: false } } : record;
  return { ...challengeOf(drawn, setsTime), setup: record.setup };
}
