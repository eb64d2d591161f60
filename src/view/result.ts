/* How a game ended, and what it was up against, in words. */
import { html } from 'lit';
import type { Outcome, Picture } from '../session/picture.js';
import type { Words } from './words.js';

export function headline(words: Words, { won, elapsedMs }: Omit<Outcome, 'stats'>): string {
  return words.t(won ? 'won' : 'lost', { time: words.time(elapsedMs) });
}

/** The time to aim for, and whether this game can count. */
export function targetLine(words: Words, { targets }: Picture, hidesTime = false, rule?: string) {
  if (!targets) return undefined;
  const { bestMs, timeToBeat, ranked } = targets;
  const { t } = words;
  const best = bestMs === null ? t('noBest') : t('best', { time: words.time(bestMs) });
  const target = timeToBeat === null ? best : t('timeToBeat', { time: words.time(timeToBeat) });
  const facts = [rule, !hidesTime && target, !ranked && t('unranked')];
  const line = facts.filter(Boolean).join(' · ');
  const look = timeToBeat === null ? '' : 'is-goal';
  return html`<div part="best" class="best ${look}">${line}</div>`;
}
