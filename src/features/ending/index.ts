import { offers } from '../../config/controls.js';
import type { Feature, FeatureContext } from '../feature.js';
import { ruleName } from '../shared/rule-name.js';
import { resultCard } from './card.js';
import { celebrate, confettiStyles } from './confetti.js';
import { margin } from './margin.js';
import { endingStyles } from './styles.js';

/** Shows the card of a finished game, and celebrates a win. */
export default ({ table, configuration, screen, confirm }: FeatureContext): Feature => {
  let stopCelebrating: (() => void) | undefined;

  return {
    styles: [endingStyles, confettiStyles],

    onChange({ type }) {
      if (['end', 'open', 'scene', 'undo', 'disconnect'].includes(type))
        stopCelebrating = void stopCelebrating?.();
      if (type !== 'end') return;
      const { outcome, isBest } = table.picture;
      const contest = margin(screen.words, table.picture);
      if (contest) screen.sayMore(contest);
      const { bare, readonly } = table.config;
      if (outcome?.won && table.isConnected && !bare && !readonly)
        stopCelebrating = celebrate(screen.board.viewport.scroller, Boolean(isBest));
    },

    render() {
      const { picture, config } = table;
      if (!picture.outcome || !picture.targets || config.bare || config.readonly) return {};
      const showsFigures = configuration.saved.showFigures === true;
      const { setup, source } = table.game;
      return {
        ending: resultCard(screen, picture, {
          showsFigures,
          // Every daily board is a no-guess one.
          rule: setup.daily && !setup.logic ? undefined : ruleName(screen, setup),
          isSameAgain: !source && setup.daily === (config.board.day ?? configuration.today),
          toggleFigures: () => configuration.saveSettings({ showFigures: !showsFigures }),
          startAnew: offers(config, 'new-game')
            ? () => confirm('new-game', () => table.apply('new-game'))
            : undefined,
        }),
      };
    },
  };
};
