import type { Orientation } from '../../engine/orientation.js';
import type { VisibleField } from '../../session/picture.js';
import type { Advice, Reason, Review } from '../../solver/tasks.js';
import type { Words } from '../../view/words.js';
import { percent } from '../shared/percent.js';
import { roundRisk } from '../shared/risk.js';
import { hintMessages } from './messages.js';

/** The solver's advice, or the widget's own: to begin on the marked cell. */
export type Lesson = Omit<Advice, 'reason'> & { reason: Reason | 'start' | 'fair-guess' };

const REASONS = {
  start: 'whyStart',
  'fair-guess': 'whyFair',
  'first-move': 'whyFirst',
  'number-satisfied': 'whySatisfied',
  'number-full': 'whyFull',
  'pair-safe': 'whyPairSafe',
  'pair-mine': 'whyPairMine',
  'search-safe': 'whySearchSafe',
  'search-mine': 'whySearchMine',
  'count-safe': 'whyCountSafe',
  'count-mine': 'whyCountMine',
} as const;

const BRIEFS = {
  start: 'whyStart',
  'fair-guess': 'whyFair',
  'first-move': 'whyFirst',
  'number-satisfied': 'briefSatisfied',
  'number-full': 'briefFull',
  'pair-safe': 'briefPairSafe',
  'pair-mine': 'briefPairMine',
  'search-safe': 'briefSearchSafe',
  'search-mine': 'briefSearchMine',
  'count-safe': 'briefCountSafe',
  'count-mine': 'briefCountMine',
} as const;

/** The language and the board, as the player has them now. */
interface Viewer {
  readonly words: Words;
  readonly orientation: Orientation;
}

function values({ words, orientation }: Viewer, index: number, risk: number) {
  const cell = words.position(orientation.positionOf(index));
  return { cell, risk: percent(words, roundRisk(risk)) };
}

export const ACTIONS = { reveal: 'doOpen', flag: 'doFlag', unflag: 'doUnflag' } as const;

/** How many numbers of a proof have their place named. The rest are only outlined. */
const PLACES_NAMED = 4;

export function isPair(reason?: Lesson['reason']): boolean {
  return reason === 'pair-safe' || reason === 'pair-mine';
}

/** Where the numbers of a proof are, for someone who cannot see their outlines. */
function locate(
  { words, orientation }: Viewer,
  field: VisibleField,
  { reason, numbers }: Lesson,
): string {
  // A proof by counting the mines rests on no number in particular.
  if (reason.startsWith('count') || !numbers.length) return '';
  const t = words.language.translator(hintMessages);
  const places = numbers.slice(0, PLACES_NAMED).map((index) => {
    const { row, col } = orientation.positionOf(index);
    return t('place', { row: row + 1, col: col + 1 });
  });
  const [first, second] = places;
  const number = field.looks[numbers[0]];
  if (isPair(reason)) return t('wherePair', { first, second });
  if (numbers.length === 1) return number ? t('whereNumber', { number, first }) : '';
  if (numbers.length > PLACES_NAMED) places.push('…');
  return t('whereMany', { places: places.join('; ') });
}

function nameOfPattern(words: Words, { pattern }: Lesson): string {
  const name = pattern?.replace('-reduced', '');
  const t = words.language.translator(hintMessages);
  return name ? t(name === pattern ? 'pattern' : 'patternReduced', { name }) : '';
}

/** A flag on a forced guess is in the way, but nothing shows it to be wrong. */
const isWrongFlag = ({ action, reason }: Lesson) => action === 'unflag' && reason !== 'fair-guess';

/** One short sentence for the screen, where the marks say which cells are meant. */
export function briefAdvice(words: Words, field: VisibleField, lesson: Lesson): string {
  const { risk, exact, reason, numbers } = lesson;
  const t = words.language.translator(hintMessages);
  if (reason === 'guess' || (risk > 0 && risk < 1))
    return t(exact ? 'briefGuess' : 'briefEstimate', { risk: percent(words, roundRisk(risk)) });
  if (isWrongFlag(lesson)) return t('briefWrongFlag');
  const number = field.looks[numbers[0]];
  const brief = reason === 'number-satisfied' && !number ? 'briefEmpty' : BRIEFS[reason];
  return `${nameOfPattern(words, lesson)} ${t(brief, { number })}`.trim();
}

/** For speech: a verdict, what to do, the reason and where to look. */
export function explainAdvice(
  viewer: Viewer,
  field: VisibleField,
  lesson: Lesson,
  isToPlay: boolean,
): string {
  const { index, action, risk, exact, reason, numbers } = lesson;
  const t = viewer.words.language.translator(hintMessages);
  const [number, other] = numbers.map((each) => field.looks[each]);
  const facts = {
    ...values(viewer, index, risk),
    // The two numbers of a pair often show the same digit, so their cells are lettered.
    ...(isPair(reason) ? { number: `${number} (A)`, other: `${other} (B)` } : { number }),
  };
  if (reason === 'guess' || (risk > 0 && risk < 1)) {
    const guess = t(exact ? 'hintGuess' : 'hintEstimate', facts);
    return isToPlay ? `${guess} ${t(action === 'unflag' ? 'hintUnflag' : ACTIONS[action])}` : guess;
  }
  const verdict =
    action === 'flag' ? 'hintMine' : isWrongFlag(lesson) ? 'hintWrongFlag' : 'hintSafe';
  const why = reason === 'number-satisfied' && !number ? 'whyEmpty' : REASONS[reason];
  // A listener may not wait for the end, so what to do comes before the reason.
  const sentences = [
    t(verdict, facts),
    isToPlay && t(ACTIONS[action]),
    nameOfPattern(viewer.words, lesson),
    t(why, facts),
    locate(viewer, field, lesson),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function explainReview(viewer: Viewer, { safe, risk, exact }: Review): string {
  const key = safe >= 0 ? 'reviewSafe' : exact ? 'reviewUnlucky' : 'reviewUnknown';
  return viewer.words.language.translator(hintMessages)(key, values(viewer, safe, risk));
}
