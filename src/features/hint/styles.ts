import { css } from 'lit';

/** A hint has a solid ring and its proof a dashed one, so neither rests on colour. */
export const hintStyles = css`
  .cell:is(.hint, .proof, .related) {
    position: relative;
  }

  /* The start mark uses ::after. A long press uses ::before, and so hides the ring. */
  .cell:is(.hint, .proof, .related):not(.holding)::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }

  .cell.hint:not(.holding)::before {
    z-index: 1;
    inset: -2px;
    border: 3px solid var(--mine-sweeper-hint, #ffd84d);
    outline: 1px solid #1c2433;
    box-shadow: inset 0 0 0 1px #1c2433;
  }

  .classic .cell.hint:not(.holding)::before {
    inset: -4px;
  }

  .cell.hint.start::after {
    content: none;
  }

  .cell.hint-guess {
    font-size: 0.62em;
  }

  .cell:is(.hint-safe, .hint-mine) svg {
    scale: 0.85;
    stroke-width: 3;
  }

  .cell.proof::before {
    border: 2px dashed var(--text);
  }

  .cell:is(.proof-a, .proof-b)::after {
    position: absolute;
    top: -1px;
    left: -1px;
    padding: 0 0.12em;
    background: var(--text);
    color: var(--background);
    font-size: max(0.55em, 9px);
  }

  /* The letter is in the cell's label already. */
  .cell.proof-a::after {
    content: 'A';
    content: 'A' / '';
  }

  .cell.proof-b::after {
    content: 'B';
    content: 'B' / '';
  }

  .cell.proof.proof-a::before {
    border-style: solid;
  }

  .cell.related:not(.holding)::before {
    inset: 2px;
    border: 2px dotted var(--mark);
  }

  /* A probability needs the middle of its cell, so the rings keep to the very edge. */
  .cell.probability:is(.hint, .related):not(.holding)::before {
    inset: -1px;
    border-width: 2px;
    box-shadow: none;
  }

  .cell.probability.hint:not(.holding)::before {
    inset: -3px;
    border-width: 3px;
  }

  .cell.probability.probability:is(.hint, .related) {
    font-size: 0.68em;
  }

  @media (forced-colors: active) {
    .frame .cell.hint:not(.holding)::before {
      inset: -3px;
      border: 2px solid Canvas;
      outline: 3px solid Highlight;
      box-shadow: none;
    }
  }
`;
