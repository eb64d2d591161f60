import { html, nothing } from 'lit';
import type { Finding, NoGameError } from '../../formats/errors.js';
import type { FeatureScreen } from '../feature.js';
import { copyMessages } from './messages.js';

const SENTENCES = {
  unknown: 'noGame',
  'player-data': 'playerData',
  doubt: 'twoReadings',
  dots: 'dotsAreOpen',
} as const satisfies Record<Finding, string>;

/** A plain sentence in the player's language, and any detail, which is in English. */
export type Refusal = [sentence: string, detail: string];

/** Why a file or a text did not open. */
export function refusalOf(screen: FeatureScreen, error: Error): Refusal {
  const { finding, detail } = error as Partial<NoGameError>;
  const t = screen.translator(copyMessages);
  return [t(finding ? SENTENCES[finding] : 'fileRefused'), detail ?? error.message];
}

export function showRefusal([sentence, detail]: Refusal): unknown {
  return html`${sentence} ${detail ? html`<span lang="en" dir="ltr">${detail}</span>` : nothing}`;
}
