import { css } from 'lit';

/** A hint has a solid ring and its proof a dashed one, so neither rests on colour. */
export const assistStyles = css`
  .cell:is(.hint, .proof, .related) {
    position: relative;
  }

  /* The start mark takes the other pseudo-element, and a long press this one. */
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

  /* Whatever the font, a digit is as wide as three of them can be in the smallest cell. */
  .cell:is(.hint-guess, .probability) {
    font-size-adjust: ch-width 0.56;
    white-space: nowrap;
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

  .cell.related:not(.holding)::before {
    inset: 2px;
    border: 2px dotted var(--mark);
  }

  .cell.probability {
    font-size: 0.86em;
    font-weight: 500;
  }

  .cell.probability:is(.safe, .certain) {
    background-color: #176b2c;
    color: #fff;
    font-weight: 800;
  }

  .cell.probability.certain {
    background-color: #a81c19;
    font-size: 0.74em;
  }

  .note progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }

  .note .button {
    display: flex;
    margin-top: 4px;
  }

  .frame:not(.classic) .note .button {
    border-color: var(--muted);
  }

  .banner {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    font-size: 13px;
    font-weight: 600;
  }

  @media (forced-colors: active) {
    /* Every covered cell has a heavy border here, so these stand out by being filled. */
    .frame .board .cell:is(.hint, .safe) {
      --flag: HighlightText;
      forced-color-adjust: none;
      background-color: Highlight;
      color: HighlightText;
    }

    .frame .cell.hint:not(.holding)::before {
      inset: -3px;
      border: 2px solid Canvas;
      outline: 3px solid Highlight;
      box-shadow: none;
    }
  }
`;
