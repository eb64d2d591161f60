import { css } from 'lit';

/** A safe cell has a tick in a round ring, a mine its picture in a square one, and a proof dashes. */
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
    border: max(2px, 0.1em) solid var(--mine-sweeper-hint, #fff);
    outline: 2px solid #1c2433;
  }

  .frame .board .cell.cell.hint-safe,
  .key.hint-safe {
    border-radius: 50%;
    background: var(--safe) padding-box;
    color: #0b3318;
  }

  .frame .board .cell.cell.hint-mine,
  .key.hint-mine {
    --open: var(--deadly);
    background: var(--deadly) padding-box;
    color: #fff;
  }

  .frame .board .cell.cell.hint-guess,
  .key.hint-guess {
    background: #ffcf33 padding-box;
    color: #241a08;
  }

  .key svg {
    stroke-width: 3;
  }

  .classic .cell.hint:not(.holding)::before {
    inset: -4px;
  }

  .cell.hint.start::after {
    content: none;
  }

  .cell.hint-guess {
    font-size: 0.66em;
  }

  .cell:is(.hint-safe, .hint-mine) svg {
    scale: 0.85;
    stroke-width: 3;
  }

  .cell.proof::before {
    border: max(2px, 0.1em) dashed var(--text);
  }

  .cell:is(.proof-a, .proof-b)::after {
    position: absolute;
    top: -1px;
    left: -1px;
    padding: 0 0.12em;
    background: var(--text);
    color: var(--background);
    font-size: max(0.55em, 10px);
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
    border: max(2px, 0.08em) dotted var(--mark);
  }

  /* A probability needs the middle of its cell, so the dots keep to the very edge. */
  .cell.probability.related:not(.holding)::before {
    inset: -1px;
    border-color: var(--text);
  }

  .cell.probability.probability:is(.hint-guess, .related) {
    font-size: 0.66em;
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
