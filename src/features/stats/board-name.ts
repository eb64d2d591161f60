import { positionOf } from '../../engine/grid.js';
import type { Words } from '../../view/words.js';
import { ruleMessages } from '../shared/messages.js';
import { statsMessages } from './messages.js';

/** The name to show for a configuration's key, such as `16x30x99:opening:no-guess`. */
export function configurationName(words: Words, key: string): string {
  const t = words.language.translator({ ...statsMessages, ...ruleMessages });
  const [size, firstClick, ...traits] = key.split(':');
  const [rows, cols, mines] = size.split('x').map(Number);
  // Only a fingerprint of a seed or a layout is stored. Its first characters name the board.
  const [source, mark] = traits.find((trait) => /^(seed|layout)-/.test(trait))?.split('-') ?? [];
  const name = source && mark.slice(0, 4).toUpperCase();
  const firstRule = firstClick === 'safe' ? t('firstSafe') : firstClick === 'any' && t('firstAny');
  const start = traits.find((trait) => trait.startsWith('start-'))?.split('-')[1];
  const rules = ['easy', 'medium', 'hard', 'fair', 'strict'] as const;
  return [
    words.boardName({ rows, cols, mines }),
    traits.includes('daily') ? t('dailyBoards') : traits.includes('no-guess') && t('noGuess'),
    ...rules.map((rule) => traits.includes(rule) && t(rule)),
    name && (traits.includes('daily') ? name : t('fixedBoard', { name })),
    source !== 'layout' && firstRule,
    start && words.position(positionOf({ rows, cols }, Number(start))),
    traits.includes('win-by-flags') && t('winByFlags'),
  ]
    .filter(Boolean)
    .join(' · ');
}
