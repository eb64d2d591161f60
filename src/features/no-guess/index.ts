import type { DealRequest } from '../../session/session.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { SolverJob } from '../shared/solver-job.js';
import { noGuessMessages } from './messages.js';

interface NoGuess extends Feature {
  /** Gives `null` if no board was found, and `undefined` when called off. */
  deal(request: DealRequest, signal: AbortSignal): Promise<Uint8Array | null | undefined>;
}

/** Makes the board that a first reveal is waiting for. */
export default (context: FeatureContext): NoGuess => {
  const { table, screen } = context;
  const t = screen.translator(noGuessMessages);
  const job = new SolverJob(context);
  let hasGivenUp = false;

  const gaveUpNote = () =>
    note(t('gaveUp'), {
      action: [screen.words.t('playOrdinary'), () => table.apply('give-up-waiting')],
      isUrgent: true,
    });

  return {
    onChange({ type }) {
      if (type === 'open') hasGivenUp = false;
    },

    async deal(request, signal) {
      hasGivenUp = false;
      const isMine = await job.ask('noGuessTask', [request], { signal, waiting: 'preparing' });
      if (isMine === null) {
        hasGivenUp = true;
        screen.say(t('gaveUp'));
      }
      return isMine;
    },

    render() {
      if (!table.shown.game) return {};
      if (hasGivenUp) return { note: gaveUpNote() };
      const progress = job.note();
      return { note: progress, showsProgress: Boolean(progress) };
    },
  };
};
