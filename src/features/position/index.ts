import { IMPOSSIBLE, viewOf } from '../../engine/view.js';
import { consume } from '../../input/grid-keys.js';
import { Tier, type Scene } from '../../session/scene.js';
import { button } from '../../view/button.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext, SceneFacts } from '../feature.js';
import type { Services } from '../services.js';
import { positionMessages } from './messages.js';
import { hasUnknownMines, PositionScene } from './scene.js';

/** Says when a position is impossible, and gives the way back from one that was opened. */
export default ({ table, screen, use }: FeatureContext): Feature & Services['position'] => {
  const t = screen.translator(positionMessages);
  const close = () => table.close(Tier.study, 'player');
  let opened: Scene | undefined;
  let checked: SceneFacts | undefined;
  let impossible: SceneFacts | undefined;

  return {
    sceneOf(seen, mines, tier) {
      const scene = new PositionScene(seen, mines, tier);
      if (tier === Tier.study) opened = scene;
      return scene;
    },

    refuse() {
      const isNews = impossible !== table.shown;
      impossible = table.shown;
      screen.say(t('impossible'));
      if (isNews) table.report({ code: 'layout', message: IMPOSSIBLE });
    },

    /** Tries each position on the solver, which calls `refuse` if no mines fit it. */
    onChange() {
      const { shown } = table;
      if (shown === checked || !hasUnknownMines(table)) return;
      checked = shown;
      const options = { signal: table.signal(), isUnasked: true };
      // The solver reports its own failure.
      use('solver')
        .then(({ solve }) => solve('probabilitiesTask', [viewOf(shown.field)], options))
        .catch(() => undefined);
    },

    takeKey(event) {
      if (event.key !== 'Escape' || table.shown !== opened) return false;
      consume(event);
      return close();
    },

    render() {
      const label = screen.words.t('backToGame');
      const wayBack = { part: 'return-button', label, text: label, onClick: close };
      return {
        note: table.shown === impossible ? note(t('impossible'), { isProblem: true }) : undefined,
        statusButton: table.shown === opened ? button(wayBack) : undefined,
      };
    },
  };
};
