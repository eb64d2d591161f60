import { dailySeed } from '../../engine/daily.js';
import { randomSeed } from '../../engine/random.js';
import { settleSetup, type Logic, type Setup } from '../../engine/setup.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { ruleMessages } from '../shared/messages.js';
import { ruleName } from '../shared/rule-name.js';
import { SolverJob } from '../shared/solver-job.js';
import { noGuessMessages } from './messages.js';

interface NoGuess extends Feature {
  /** Gives `undefined` if no board was found, which is reported, and when called off. */
  deal(setup: Setup, start: number, signal: AbortSignal): Promise<Uint8Array | undefined>;
}

/** What to try in place of each grade, the nearest first. */
const NEAREST: Record<Logic, Logic[]> = {
  any: [],
  easy: ['medium', 'hard', 'any'],
  medium: ['easy', 'hard', 'any'],
  hard: ['medium', 'easy', 'any'],
};

/** A board that was not found. `nearest` is a grade that can be had from the same first cell. */
interface Failure {
  readonly start: number;
  readonly nearest?: Logic;
}

/** Makes the board that a first reveal is waiting for. */
export default (context: FeatureContext): NoGuess => {
  const { table, screen } = context;
  const t = screen.translator({ ...noGuessMessages, ...ruleMessages });
  const job = new SolverJob(context);
  let failure: Failure | undefined;
  /** The seed that gave the board which is offered, where the game has none of its own. */
  let offeredSeed: string | undefined;

  function playNearest(start: number, logic: Logic): void {
    const { record, source } = table.game;
    const setup = settleSetup({ ...record.setup, logic });
    void table.open(table.createGame({ ...record, setup }, 'ordinary', source), 'player');
    table.move('reveal', start);
  }

  const explain = ({ nearest }: Failure) => t(nearest ? 'noSuchGrade' : 'gaveUp');

  function offer({ start, nearest }: Failure): [string, () => void] {
    if (!nearest) return [screen.words.t('playOrdinary'), () => table.apply('give-up-waiting')];
    const grade = t(nearest === 'any' ? 'noGuess' : nearest);
    return [t('playGrade', { grade }), () => playNearest(start, nearest)];
  }

  function giveUp({ rows, cols, mines, logic }: Setup, found: Failure): undefined {
    failure = found;
    screen.say(explain(found));
    const board = `No ${logic ? `${logic} ` : ''}no-guess board of ${rows}×${cols}`;
    const nearest = found.nearest ? ` The nearest is logic="${found.nearest}".` : '';
    table.report({
      code: 'no-guess',
      message: `${board} with ${mines} mines was found.${nearest}`,
    });
  }

  return {
    onChange({ type }) {
      if (type === 'open') failure = undefined;
    },

    async deal(setup, start, signal) {
      const { rows, cols, mines, logic: wanted = 'any' } = setup;
      const seed = setup.daily ? dailySeed(setup) : (setup.seed ?? offeredSeed ?? randomSeed());
      failure = offeredSeed = undefined;
      for (const logic of [wanted, ...NEAREST[wanted]] as Logic[]) {
        const request = { rows, cols, mines, start, seed, logic };
        const isMine = await job.ask('noGuessTask', [request], { signal, waiting: 'preparing' });
        if (isMine === null) continue;
        if (!isMine || logic === wanted) return isMine;
        offeredSeed = seed;
        return giveUp(setup, { start, nearest: logic });
      }
      return giveUp(setup, { start });
    },

    render() {
      const { game } = table.shown;
      if (!game) return {};
      const rule = ruleName(screen, game.setup);
      if (failure)
        return { rule, note: note(explain(failure), { action: offer(failure), isUrgent: true }) };
      const progress = job.note();
      return { rule, note: progress, showsProgress: Boolean(progress) };
    },
  };
};
