import { decode } from '../replay/decode.js';
import { risksTask } from '../solver/tasks.js';
import { finish } from '../solver/work.js';
import { judge, seenSteps, type GameReview } from './judge.js';

export type { GameReview, ReviewedMove, Verdict } from './judge.js';

/** Judges each move of a game by what its player could know. A bad code throws a `CodeError`. */
export function review(code: string): GameReview {
  const record = decode(code);
  return judge(record, finish(risksTask(...seenSteps(record))));
}
