import { css } from 'lit';

export const boardStyles = css`
  /*
   * The column asks for the whole board but can shrink to nothing, so no flex or grid parent is
   * ever widened. The limits on width and height bound the cells that a large board has in view.
   */
  .field {
    --roomy: 32px;
    /* On a short screen, cells shrink to leave room for the header and the tools. */
    --ideal: clamp(24px, round(down, (100svh - 190px) / var(--rows), 1px), var(--roomy));
    --panned: 24px;
    --gutter: 0px;
    --zoomed: initial;
    --chosen: initial;
    --fixed: var(--mine-sweeper-cell-size, var(--chosen));
    --wanted: var(--fixed, var(--ideal));
    --least: min(24px, var(--wanted));
    --width: min(var(--cols) * var(--wanted) + var(--gutter), var(--least) * 80);
    --height: calc(var(--rows) * var(--wanted) + 20px);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, max(288px, var(--width)));
    justify-content: center;
    direction: ltr;
  }

  /* The gutter is room for a scrollbar. */
  .tall {
    --gutter: 16px;
    --ideal: var(--roomy);
    --height: max(70vh, 240px);
  }

  .viewport {
    container-type: inline-size;
    max-height: min(var(--mine-sweeper-max-height, var(--height)), var(--least) * 45);
    overflow: auto;
    overflow-anchor: none;
    outline: none;
    scrollbar-width: thin;
    scroll-padding: 36px;
    align-content: safe center;
    touch-action: pan-x pan-y;
  }

  /* Cells shrink to fit, down to 24px. A board that is too wide even then pans instead. */
  .board {
    --fit: round(down, (100cqw + 0.05px) / var(--cols), 1px);
    --fitted: max(
      min(var(--fit), var(--ideal)),
      clamp(0px, (24px - var(--fit)) * 99, var(--panned))
    );
    --cell: var(--zoomed, var(--fixed, var(--fitted)));
    contain: strict;
    width: calc(var(--cell) * var(--cols));
    height: calc(var(--cell) * var(--rows));
    min-height: var(--cell);
    margin: auto;
    font-size: calc(var(--cell) * 0.58);
    font-weight: 700;
    line-height: 1;
    text-align: center;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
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
   * A move then paints only the rows that it changed. That would slow the panning of a tall board,
   * and clip the rings that reach beyond a cell.
   */
  .field:not(.tall) .row:not(:has(> .holding, > .hint)) {
    contain: strict;
  }

  /* The basis is wider than any border, so that borders never make cells unequal. */
  .cell {
    flex: 1 1 12px;
    min-width: 0;
    align-content: center;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.36);
    background: var(--covered) padding-box;
    color: var(--mark);
  }

  .cell svg {
    display: block;
    width: 82%;
    height: 82%;
    margin: auto;
    overflow: visible;
  }

  .cell:is(.open, .mine, .wrong-flag, .pressed) {
    background-color: var(--open);
    color: var(--text);
  }

  /* Whatever the font, three digits fit in the smallest cell. */
  .cell:is(.hint-guess, .probability) {
    font-size-adjust: ch-width 0.56;
    white-space: nowrap;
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
    background-color: var(--danger);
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

  .start,
  .holding {
    position: relative;
  }

  .start::after,
  .holding::before {
    content: '';
    position: absolute;
    border-radius: 50%;
  }

  .start::after {
    inset: 22%;
    border: 0.36em double;
  }

  /* The ring is wider than a fingertip, and closes as the hold completes. */
  .holding::before {
    z-index: 1;
    inset: -22px;
    border: 4px solid var(--flag);
    outline: 1px solid var(--text);
    pointer-events: none;
    animation: hold var(--hold) linear;
  }

  @keyframes hold {
    0%,
    25% {
      scale: 1.7;
      opacity: 0;
    }

    40% {
      opacity: 1;
    }
  }

  @media (pointer: coarse) {
    .field {
      --roomy: 36px;
      /* At 30px a column is cut on common phones, which shows that the board goes on. */
      --panned: min(30px, var(--ideal));
    }
  }

  @media (hover: hover) {
    .cell:is(.covered, .question):not(.pressed):hover {
      background-image: linear-gradient(#fff2, #fff2);
    }
  }
`;
