import { html, nothing } from 'lit';
import type { Finding, NoGameError } from '../../formats/errors.js';
import type { CodeRefusal } from '../../formats/read.js';
import type { FeatureScreen } from '../feature.js';
import { CODE_PROBLEMS } from './links.js';
import { copyMessages } from './messages.js';

const SENTENCES = {
  unknown: 'noGame',
  'player-data': 'playerData',
  several: 'severalBoards',
  crosses: 'layoutOrPosition',
  dots: 'dotsAreOpen',
} as const satisfies Record<Finding, string>;

/** A plain sentence in the player's language, and any detail, which is in English. */
export type Refusal = [sentence: string, detail: string];

/** Why a file or a text did not open. */
export function refusalOf(screen: FeatureScreen, error: Error): Refusal {
  const { finding, detail, reason, isOfCode } = error as Partial<NoGameError & CodeRefusal>;
  const t = screen.translator(copyMessages);
  if (isOfCode && reason) return [t(CODE_PROBLEMS[reason]), ''];
  return [t(finding ? SENTENCES[finding] : 'fileRefused'), detail ?? error.message];
}

export function showRefusal([sentence, detail]: Refusal): unknown {
  return html`${sentence} ${detail ? html`<span lang="en" dir="ltr">${detail}</span>` : nothing}`;
}
