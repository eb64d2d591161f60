import { css } from 'lit';

export const boardStyles = css`
  .board {
    min-height: var(--cell);
    font-size: calc(var(--cell) * 0.58);
    font-weight: 700;
    line-height: 1;
    text-align: center;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .effects {
    pointer-events: none;
  }

  .is-paused .field {
    visibility: hidden;
  }

  .is-preparing .board {
    cursor: progress;
  }

  /* Inheriting the height is cheaper than working it out again for each row. */
  .row {
    display: flex;
    height: 0;
    min-height: inherit;
  }

  /*
   * With containment, a move repaints only the rows that it changed. It is left off a tall board,
   * whose panning it slows, and off a row with a ring that reaches beyond its cell.
   */
  .field:not(.tall) .row:not(:has(> .holding, > .hint)) {
    contain: strict;
  }

  /* The flex basis is wider than any border, so that borders never make cells unequal. */
  .cell {
    flex: 1 1 12px;
    min-width: 0;
    align-content: center;
    border: 1px solid transparent;
    border-radius: min(var(--radius) * 0.36, 0.36em);
    background: linear-gradient(#fff2, #0000 87%, #0003 0) var(--covered) padding-box;
    color: var(--mark);
  }

  /* A border is at least a pixel, which the tiniest cells cannot spare. */
  .contain .cell.cell {
    border-width: clamp(0px, (1em - 3px) * 99, 1px);
  }

  .cell svg {
    display: block;
    width: 82%;
    height: 82%;
    margin: auto;
    overflow: visible;
  }

  .cell:is(.open, .mine, .wrong-flag, .pressed) {
    background: var(--open) padding-box;
    color: var(--text);
  }

  /* A flag's cell is darker, so that flags stand out from afar. */
  .cell.flag {
    background-image: linear-gradient(#0005 87%, #0007 0);
  }

  .cell.count-1 {
    color: var(--count-1);
  }
  .cell.count-2 {
    color: var(--count-2);
  }
  .cell.count-3 {
    color: var(--count-3);
  }
  .cell.count-4 {
    color: var(--count-4);
  }
  .cell.count-5 {
    color: var(--count-5);
  }
  .cell.count-6 {
    color: var(--count-6);
  }
  .cell.count-7 {
    color: var(--count-7);
  }
  .cell.count-8 {
    color: var(--count-8);
  }

  .cell.exploded {
    background: var(--mine-sweeper-danger, #e0281e) padding-box;
    color: #1c2433;
  }

  .cloth {
    fill: var(--flag);
    stroke: var(--flag);
  }

  .wrong-flag .cloth {
    fill: none;
    stroke: inherit;
  }

  .shine {
    stroke: var(--open);
    stroke-width: 2.6;
  }

  .blast {
    fill: #ffd84d;
    stroke: none;
  }

  .cross {
    stroke: var(--danger);
    stroke-width: 2.4;
  }

  /* Two tones, so that the ring shows on covered and open cells alike. */
  .cell:focus-visible {
    outline: 3px solid var(--text);
    outline-offset: -3px;
    box-shadow: inset 0 0 0 4px var(--background);
  }

  .start {
    position: relative;
  }

  .start::after {
    content: '';
    position: absolute;
    inset: 22%;
    border: 0.36em double;
    border-radius: 50%;
  }
`;
