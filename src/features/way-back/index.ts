import { css, html } from 'lit';
import { button } from '../../view/button.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { guestMessages } from '../shared/messages.js';

/** The button takes nearly half of the status line, so the rest makes room. */
const styles = css`
  .waiting {
    max-width: 45%;
    font-size: 0.92em;
    line-height: 1.1;
  }

  .status:has(+ .waiting) {
    font-size: 0.85em;
    line-height: 1.1;
  }

  .status:has(+ .waiting) .result + .best {
    display: none;
  }
`;

/** Offers the way from a link's game, or a test, back to the player's own. */
export default ({ table, screen }: FeatureContext): Feature => ({
  styles: [styles],
  render() {
    const { behind, status } = table.picture;
    if (!behind) return {};
    const label = screen.words.t('backToGame');
    const onClick = () => table.apply('back');
    const isNews = behind.isUnderWay && status === 'ready' && !table.config.readonly;
    return {
      note: isNews ? note(screen.translator(guestMessages)('gameWaits')) : undefined,
      statusButton: html`<div part="waiting" class="waiting">
        ${button({ part: 'return-button', label, text: label, onClick })}
      </div>`,
    };
  },
});
