/* A reviewed game in the player's language. */
import { countOf, type Moment, type Story } from '../../review/story.js';
import type { Words } from '../../view/words.js';
import { redrawMessages, showMessages } from '../shared/messages.js';
import { percent } from '../shared/percent.js';
import { roundRisk } from '../shared/risk.js';
import { reviewMessages } from './messages.js';

export const translator = (words: Words) =>
  words.language.translator({ ...reviewMessages, ...showMessages, ...redrawMessages });

const LOSSES = {
  first: 'leadFirst',
  blunder: 'leadBlunder',
  'needless-guess': 'leadNeedless',
  'forced-guess': 'leadForced',
} as const;

/** The first sentence of a review: why the game was lost, or how much luck it took. */
export function lead(words: Words, story: Story): string {
  const t = translator(words);
  const last = story.moves.at(-1);
  if (!last) return t('leadEmpty');
  if (story.ending === 'lost' && last.verdict in LOSSES) {
    return t(LOSSES[last.verdict as keyof typeof LOSSES], {
      risk: percent(words, roundRisk(last.risk)),
    });
  }
  if (countOf(story, 'needless-guess')) return t('leadRisky');
  if (!countOf(story, 'forced-guess')) return t('leadClean');
  return t(story.luck < 1 ? 'leadOnlyForced' : 'leadFair');
}

export function kindOf({ move: { verdict }, isFatal }: Moment): 'error' | 'guess' | 'pause' {
  if (isFatal || verdict === 'needless-guess') return 'error';
  return verdict === 'forced-guess' ? 'guess' : 'pause';
}

export function describeMoment(
  words: Words,
  { move, pauseMs, isFatal }: Moment,
  isExact: boolean,
): string {
  const t = translator(words);
  const figure = percent(words, roundRisk(move.risk));
  const risk = isExact ? figure : t('about', { figure });
  const verdicts: Partial<Record<typeof move.verdict, string>> = {
    blunder: t('momentBlunder'),
    'needless-guess': t('momentNeedless', { risk }),
    'forced-guess': t('momentForced', { risk }),
  };
  const pause = pauseMs && t('momentPause', { time: tenths(words, pauseMs) });
  const hit = isFatal && move.verdict !== 'blunder' && t('momentHit');
  const chord = move.action === 'chord' && move.risk > 0 && t('momentChord');
  const redraw = move.redraw && t(move.redraw);
  return [verdicts[move.verdict], chord, redraw || hit, pause].filter(Boolean).join(' ');
}

export function tenths(words: Words, ms: number): string {
  return words.t('seconds', { time: words.language.number(ms / 1000, 1) });
}
