/* What stands in place of the board on a day that has been played. */
import { html, type TemplateResult } from 'lit';
import { lineIcon } from '../../view/art.js';
import { TICK } from '../shared/icons.js';

const SEALS = { won: TICK, lost: 'M7 7l10 10M17 7L7 17' };

export const doneCover = html`<div part="cover done" class="cover done"></div>`;

export function doneCard(
  isWon: boolean,
  result: string,
  details: unknown,
  buttons: unknown,
): TemplateResult {
  const ending = isWon ? 'won' : 'lost';
  return html`<div part="note today" class="today card is-centred stays">
    <div class="seal is-${ending}">${lineIcon(SEALS[ending])}</div>
    <div class="result">${result}</div>
    <span>${details}</span>${buttons}
  </div>`;
}
