import { assistMessages } from '../../i18n/en/assist.js';
import type { VisibleField } from '../../session/picture.js';
import type { Advice, Reason, Review } from '../../solver/tasks.js';
import type { Words } from '../../view/words.js';
import { roundRisk } from '../shared/risk.js';

/** The solver's advice, or the widget's own: to begin on the marked cell. */
export type Lesson = Omit<Advice, 'reason'> & { reason: Reason | 'start' };

const REASONS = {
  start: 'whyStart',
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

function values(words: Words, field: VisibleField, index: number, risk: number) {
  const cell = words.position(field, index);
  return { cell, risk: words.percent(roundRisk(risk)) };
}

/** A verdict and its reason, in the player's language. */
export function explainAdvice(words: Words, field: VisibleField, lesson: Lesson): string {
  const { index, action, risk, exact, reason, numbers } = lesson;
  const t = words.language.translator(assistMessages);
  const { looks } = field;
  const facts = {
    ...values(words, field, index, risk),
    number: looks[numbers[0]],
    other: looks[numbers[1]],
  };
  if (reason === 'guess' || (risk > 0 && risk < 1)) {
    const guess = t(exact ? 'hintGuess' : 'hintEstimate', facts);
    return action === 'unflag' ? `${guess} ${t('hintUnflag')}` : guess;
  }
  const verdicts = { reveal: 'hintSafe', flag: 'hintMine', unflag: 'hintWrongFlag' } as const;
  const why = reason === 'number-satisfied' && !facts.number ? 'whyEmpty' : REASONS[reason];
  return `${t(verdicts[action], facts)} ${t(why, facts)}`;
}

export function explainReview(
  words: Words,
  field: VisibleField,
  { safe, risk, exact }: Review,
): string {
  const key = safe >= 0 ? 'reviewSafe' : exact ? 'reviewUnlucky' : 'reviewUnknown';
  return words.language.translator(assistMessages)(key, values(words, field, safe, risk));
}
