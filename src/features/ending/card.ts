import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome, Picture } from '../../session/picture.js';
import { button } from '../../view/button.js';
import { FACE_LABELS } from '../../view/header.js';
import { ICONS } from '../../view/icons.js';
import { headline, targetLine } from '../../view/result.js';
import type { FeatureScreen } from '../feature.js';
import { percent } from '../shared/percent.js';
import { offerMessages } from '../shared/messages.js';
import { margin } from './margin.js';
import { endingMessages } from './messages.js';

/** A board of fewer rows has no room for the large card of a win. */
const GRAND_ROWS = 7;

interface CardOptions {
  showsFigures: boolean;
  toggleFigures(): void;
  /** Does what the face does. */
  startAnew: (() => void) | undefined;
  /** Whether that deals this very board again, as it does for a daily one. */
  isSameAgain: boolean;
  /** Each rule has its own best times, so a win names it beside them. */
  rule: string | undefined;
}

function figures(screen: FeatureScreen, { won, stats }: Outcome, isShown: boolean): TemplateResult {
  const { words } = screen;
  const text = screen.translator(endingMessages)('figures', {
    bbbv: won ? stats.bbbv! : `${stats.bbbvSolved}/${stats.bbbv}`,
    speed: words.language.number(stats.bbbvPerSecond!, 2),
    efficiency: percent(words, stats.efficiency!),
  });
  // A line breaks between two figures, and not within one.
  const pieces = text.split(/(?<= · )/).map((piece) => html`<span>${piece}</span>`);
  return html`<div part="figures" class="figures" ?hidden=${!isShown}>${pieces}</div>`;
}

/** A win is shown in the middle of the board. A loss keeps low, so that the mines can be seen. */
export function resultCard(
  screen: FeatureScreen,
  picture: Picture,
  { showsFigures, toggleFigures, startAnew, isSameAgain, rule }: CardOptions,
): TemplateResult {
  const { words } = screen;
  const outcome = picture.outcome!;
  const time = words.time(outcome.elapsedMs);
  const [before, ...after] = headline(words, outcome).split(time);
  const contest = margin(words, picture);
  const t = screen.translator({ ...endingMessages, ...offerMessages });
  const details = t('details');
  const restart = isSameAgain ? t('playAgain') : words.t(FACE_LABELS[picture.faceAction]);
  const isGrand = outcome.won && screen.orientation.rows >= GRAND_ROWS;
  const look = `${isGrand ? 'is-centred' : 'is-low'} ${picture.isBest ? 'is-record' : ''}`;
  return html`<div part="summary ending" class="ending ${look}">
    <div part="result" class="result">
      ${before}${after.length ? html`<b>${time}</b>` : nothing}${after}
    </div>
    <div class="standing-lines">
      ${picture.isBest ? html`<div part="record" class="record">${words.t('record')}</div>` : nothing}
      ${contest ? html`<div part="margin" class="margin">${contest}</div>` : nothing}
      ${targetLine(words, picture, false, outcome.won ? rule : '')}
    </div>
    ${figures(screen, outcome, showsFigures)}
    ${startAnew ? button({ part: `new-game-button ${isSameAgain ? '' : 'primary'}`, label: restart, text: restart, onClick: startAnew }) : nothing}
    ${button({ part: 'figures-button', label: details, text: details, icon: ICONS.levels, expanded: showsFigures, onClick: toggleFigures })}
  </div>`;
}
