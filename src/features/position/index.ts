import { viewOf } from '../../engine/view.js';
import type { Shown } from '../../session/picture.js';
import { ShownPosition } from '../../session/shown-position.js';
import type { Feature, FeatureContext } from '../feature.js';

/** Tries each position on the solver, so that an impossible one is told without being asked about. */
export default ({ table, solve }: Pick<FeatureContext, 'table' | 'solve'>): Feature => {
  let checked: Shown | null = null;
  return {
    onChange() {
      const { helped } = table;
      if (!(helped instanceof ShownPosition) || helped === checked) return;
      checked = helped;
      const options = { signal: table.signal(), isUnasked: true };
      // A failure has been reported.
      solve('probabilitiesTask', [viewOf(helped.field)], options).catch(() => undefined);
    },
  };
};
