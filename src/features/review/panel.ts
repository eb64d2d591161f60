import { css, html, nothing, type TemplateResult } from 'lit';
import { countOf, type Moment, type Story } from '../../review/story.js';
import type { Words } from '../../view/words.js';
import { buttonRow, choiceButton, paragraph, textButton } from '../shared/fields.js';
import { describeMoment, kindOf, lead, tenths, translator } from './words.js';

/** A game may have thousands of moments. Those past the list are reached by stepping. */
const MOST_LISTED = 100;

export const reviewStyles = css`
  .lead {
    font-size: 16px;
    font-weight: 600;
  }
  .findings {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 3px 12px;
  }
  .findings dt {
    color: var(--muted);
  }
  .findings dd {
    font-weight: 600;
    text-align: end;
  }
  .panel .moment-button {
    flex-wrap: nowrap;
    justify-content: start;
    font-weight: 400;
    text-align: start;
  }
  .panel .moment-button:has(span) {
    gap: 10px;
    border-inline-start-width: 5px;
  }
  .panel .moment-button.is-error {
    border-inline-start-color: var(--danger);
  }
  .moment-button small {
    flex: none;
    min-width: 44px;
  }

  .frame:not(.classic) :is(.previous-moment-button, .next-moment-button) {
    border-color: var(--muted);
  }

  /* The cell of a moment stands out, so the mouse's path and the previous move are not shown. */
  .frame .board .cell.moment-cell {
    outline: 3px solid #ff9f1c;
    outline-offset: -3px;
    box-shadow: inset 0 0 0 4px #1c2433;
  }
  .frame:has(.moment) .path {
    display: none;
  }
  .frame:has(.moment) .cell.last-move:not(.moment-cell, .proof, :focus-visible) {
    outline: none;
  }
`;

/** The content of the review panel. `show` gets the index of the moment that the player picks. */
export function storyBody(
  words: Words,
  story: Story,
  show: (moment: number) => void,
): TemplateResult {
  const t = translator(words);
  const number = (count: number) => words.language.number(count);
  const { clicks, headingForMs, moments, exact, luck } = story;
  const about = (figure: string) => t('about', { figure });
  const chance = luck < 0.0001 ? `< ${words.percent(0.0001)}` : words.percent(luck);
  const findings: [string, string | false][] = [
    [t('forcedGuesses'), number(countOf(story, 'forced-guess'))],
    [t('needlessGuesses'), number(countOf(story, 'needless-guess'))],
    [t('luck'), luck < 1 && (exact ? chance : about(chance))],
    [t('headingFor'), headingForMs !== null && about(tenths(words, headingForMs))],
    [t('leftClicks'), number(clicks.left)],
    [t('rightClicks'), number(clicks.right)],
    [t('chordClicks'), number(clicks.chord)],
    [t('wastedClicks'), number(story.wasted)],
  ];
  // "Show me" goes to the moment that the first sentence is about.
  const firstOf = (kind: string) => moments.findIndex((moment) => kindOf(moment) === kind);
  const turn = [
    moments.findIndex(({ isFatal }) => isFatal),
    firstOf('error'),
    firstOf('guess'),
    0,
  ].find((at) => at >= 0)!;
  const momentButton = (moment: Moment, at: number) => {
    const content = html`<small>${tenths(words, moment.move.timeMs)}</small>
      <span>${describeMoment(words, moment, exact)}</span>`;
    const look = `moment-button is-${kindOf(moment)}`;
    return choiceButton(content, () => show(at), 'moment-button', { look });
  };
  return html`<p part="lead" class="lead">${lead(words, story)}</p>
    ${paragraph('note', !exact && t('estimated'))}
    ${moments.length ? buttonRow(textButton(t('showMe'), () => show(turn), 'show-button primary')) : nothing}
    <dl part="findings" class="findings">
      ${findings.map(([name, figure]) =>
        figure
          ? html`<dt>${name}</dt>
              <dd>${figure}</dd>`
          : nothing,
      )}
    </dl>
    ${moments.length ? html`<h3>${t('moments')}</h3>` : nothing}
    ${moments.slice(0, MOST_LISTED).map(momentButton)}`;
}
