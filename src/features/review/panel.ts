import { css, html, nothing, type TemplateResult } from 'lit';
import { countOf, type Moment, type Story } from '../../review/story.js';
import type { Words } from '../../view/words.js';
import { buttonRow, choiceButton, paragraph, textButton } from '../shared/fields.js';
import { percent } from '../shared/percent.js';
import { describeMoment, kindOf, lead, tenths, translator } from './words.js';

/** A game may have thousands of moments. Those past the list are reached by stepping. */
const MOST_LISTED = 100;

export const reviewStyles = css`
  .lead {
    font-size: 1.15em;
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

  /* The cell that was played has a pointer on it, as its key has. No other mark looks like that. */
  .frame .board .cell.moment-cell {
    position: relative;
    outline: 3px solid #6d28d9;
    outline-offset: -1px;
    box-shadow: inset 0 0 0 3px #fff;
  }
  .key.moment-key {
    position: relative;
    border: 3px solid #6d28d9;
  }
  .frame :is(.board .cell.moment-cell, .moment-key)::after {
    content: '';
    position: absolute;
    z-index: 2;
    inset: 55% -40% -50% 60%;
    border: 0;
    border-radius: 0;
    background: #6d28d9;
    clip-path: polygon(0 0, 100% 55%, 62% 62%, 45% 100%);
  }
  .field .row.row.row:has(> .moment-cell) {
    contain: none;
  }

  .moment-count {
    white-space: nowrap;
  }

  /* The mouse's path, the key to the heat and the previous move would distract from a moment. */
  .frame:has(.moment) :is(.path, .note:has(.legend)) {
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
  const chance = luck && luck < 0.0001 ? `< ${percent(words, 0.0001)}` : percent(words, luck);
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
