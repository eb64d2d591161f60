import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome, Picture, Targets } from '../session/picture.js';
import type { Words } from './words.js';

export function headline(words: Words, { won, elapsedMs }: Omit<Outcome, 'stats'>): string {
  return words.t(won ? 'won' : 'lost', { time: words.time(elapsedMs) });
}

/** How a challenge went. Empty for a loss, and for a game that was no challenge. */
export function margin(words: Words, { outcome, targets, wasHelped }: Picture): string {
  const timeToBeat = targets?.timeToBeat ?? null;
  if (!outcome?.won || timeToBeat === null) return '';
  const lead = timeToBeat - outcome.elapsedMs;
  const time = words.time(Math.abs(lead));
  if (wasHelped) return words.t(lead < 0 ? 'slowerWithHelp' : 'fasterWithHelp', { time });
  return words.t(lead > 0 ? 'timeBeaten' : lead < 0 ? 'timeMissed' : 'timeTied', { time });
}

function figures(words: Words, { won, stats }: Outcome): string {
  return words.t('figures', {
    bbbv: won ? stats.bbbv! : `${stats.bbbvSolved}/${stats.bbbv}`,
    speed: words.language.number(stats.bbbvPerSecond!, 2),
    efficiency: words.percent(stats.efficiency!),
  });
}

/** The time to aim for, and whether this game can count. */
function targetLine(
  words: Words,
  { bestMs, timeToBeat, ranked, noGuess }: Targets,
): TemplateResult {
  const { t } = words;
  const best = bestMs === null ? t('noBest') : t('best', { time: words.time(bestMs) });
  const target = timeToBeat === null ? best : t('timeToBeat', { time: words.time(timeToBeat) });
  const facts = [noGuess && t('noGuess'), target, !ranked && t('unranked')];
  return html`<div part="best" class="best">${facts.filter(Boolean).join(' · ')}</div>`;
}

/** The lines under the board. The result stands here so that it never covers the board. */
export function summary(words: Words, picture: Picture): unknown {
  const { targets, outcome, isBest } = picture;
  if (!targets) return nothing;
  if (!outcome) return targetLine(words, targets);
  const record = html`<span part="record" class="record">${words.t('record')}</span>`;
  const contest = margin(words, picture);
  return html`<div part="result" class="result">
      ${headline(words, outcome)} ${isBest ? record : nothing}
    </div>
    ${contest ? html`<div part="margin" class="result margin">${contest}</div>` : nothing}
    <div part="figures">${figures(words, outcome)}</div>
    ${targetLine(words, targets)}`;
}
