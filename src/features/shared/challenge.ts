import { challengeOf } from '../../replay/challenge.js';
import { fieldAfter, type GameRecord } from '../../replay/record.js';
import { recordSetsTime } from '../../session/ranking.js';

/** The board of a game that is known only by its record, to be played from its start. */
export function challengeFrom(record: GameRecord): GameRecord {
  return challengeOf(record, recordSetsTime(record, fieldAfter(record).status === 'won'));
}
