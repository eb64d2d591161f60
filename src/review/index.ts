import { finish } from '../engine/task.js';
import { decode, type SizeLimit } from '../replay/decode.js';
import { risksTask } from '../solver/tasks.js';
import { judge, seenSteps, type GameReview } from './judge.js';

export type { SizeLimit };
export type { GameReview, ReviewedMove, Verdict } from './judge.js';

/** Judges each move of a game by what its player could know. A bad code throws a `CodeError`. */
export function review(code: string, options?: SizeLimit): GameReview {
  const record = decode(code, options);
  return judge(record, finish(risksTask(...seenSteps(record))));
}
