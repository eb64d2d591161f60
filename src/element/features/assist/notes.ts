import { html, type TemplateResult } from 'lit';
import { assistMessages } from '../../../i18n/en/assist.js';
import type { Translate } from '../../../i18n/message.js';
import { button } from '../../../view/controls.js';
import type { Widget } from '../../widget.js';

export function translator({ locale }: Widget): Translate<typeof assistMessages> {
  return locale.words.language.translator(assistMessages);
}

/** A line under the board, with at most one button. */
export function note(
  content: unknown,
  action?: [label: string, onClick: () => void],
): TemplateResult {
  const [label, onClick] = action ?? [];
  return html`<div part="note" class="note">
    ${content}${label && onClick && button({ part: 'note-button', label, text: label, onClick })}
  </div>`;
}

/** A risk as a whole percentage that never rounds to a certainty. */
export function roundRisk(risk: number): number {
  return risk === 0 || risk === 1 ? risk : Math.min(99, Math.max(1, Math.round(risk * 100))) / 100;
}
