import { checkOptions } from '../../src/engine/game-options.ts';
import { blankRecord } from '../../src/replay/record.ts';
import { Session } from '../../src/session/session.ts';

/** A ranked session for the options of `new Game()`, and the time source that its clock reads. */
export function createSession(options, { noGuess = false } = {}) {
  const { rules, layout } = checkOptions(options);
  const setup = { ...rules, noGuess, daily: null, fixed: layout !== null };
  const time = { now: 0 };
  return { session: new Session(blankRecord(setup, layout, true), () => time.now), time };
}
