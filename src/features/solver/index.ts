import { Solver, SolverStopped } from '../../worker/solver.js';
import type { Feature, FeatureContext } from '../feature.js';
import { lazyImport } from '../lazy-import.js';
import type { Services } from '../services.js';
import { progressStyles } from '../shared/long-wait.js';

/** The widget's one solver. */
export default ({ table, use, reportFailure }: FeatureContext): Feature & Services['solver'] => {
  const solver = new Solver(lazyImport);
  return {
    styles: [progressStyles],
    onChange: ({ type }) => type === 'disconnect' && solver.stop(),
    async solve(name, args, { isUnasked, ...options }) {
      // Nothing would end the worker of an element that is out of the page.
      const useWorker =
        table.config.worker && table.isConnected && (!isUnasked || solver.hasThread);
      try {
        return await solver.run(name, args, { ...options, useWorker });
      } catch (error) {
        if (options.signal.aborted || error instanceof SolverStopped) return undefined;
        if ((error as Error).cause !== 'impossible') {
          reportFailure('solver', error);
          throw error;
        }
        const positions = await use('position');
        if (!options.signal.aborted) positions.refuse();
        return undefined;
      }
    },
  };
};
