import { css } from 'lit';
import { canOpen, isOpen } from '../../engine/cell.js';
import { neighbours } from '../../engine/grid.js';
import type { Seen } from '../../engine/position-text.js';
import type { Feature, FeatureContext } from '../feature.js';
import { dimSolvedMessages } from './messages.js';

const solvedStyles = css`
  .cell.cell.solved {
    color: var(--muted);
    font-weight: 400;
  }
`;

/** Whether this is a number with no unflagged covered neighbour. */
function isSolved(field: Seen, index: number): boolean {
  const { looks } = field;
  const isNumber = looks[index] > 0 && isOpen(looks[index]);
  return isNumber && !neighbours(field, index).some((each) => canOpen(looks[each]));
}

/** Dims the numbers that have nothing left to tell. */
export default ({ table, screen }: FeatureContext): Feature => {
  const t = screen.translator(dimSolvedMessages);
  return {
    styles: [solvedStyles],

    decorate(index) {
      const { field } = table.shown;
      const isDimmed = table.config.settings.dimSolved && !field.isOver && isSolved(field, index);
      return isDimmed ? { part: 'solved', label: t('solved') } : undefined;
    },
  };
};
