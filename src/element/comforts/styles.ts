import { css } from 'lit';

export const comfortStyles = css`
  /* While keys act on the cell under the mouse, a focus ring on another cell would mislead. */
  .frame .board.is-pointed .cell:focus-visible {
    outline: none;
    box-shadow: none;
  }

  .frame[data-dropping] {
    outline: 3px dashed var(--accent);
    outline-offset: -3px;
  }

  .surface[data-arriving] {
    pointer-events: none;
  }

  [data-yielding] {
    visibility: hidden;
  }

  .messages[style*='max-height'] {
    overflow: hidden auto;
  }

  /* What scrolls must not pass under the button in the corner. */
  .messages[style*='max-height']:has(.ending, .card) {
    margin-inline-end: calc(26 * var(--px));
  }

  .dismiss-button,
  .recall-button {
    flex: none;
    color: var(--muted);
  }

  .footer .dismiss-button {
    position: absolute;
    inset-inline-end: 1px;
    min-width: calc(26 * var(--px));
  }

  .dismiss-button svg {
    scale: 0.8;
  }

  /* A card is a surface with a heading. Its button to put it away is in the corner. */
  .frame .surface:has(.ending, .card) {
    width: min(100%, 26em);
    padding: 1px 2px 4px;
    border-radius: var(--radius);
    box-shadow: 0 4px 20px var(--shadow);
  }

  .frame .surface:has(.is-centred) {
    width: min(100%, 21em);
    padding-bottom: 6px;
  }

  /* A card is wider than the column of controls. It reaches over the board, never out of the page. */
  .frame[data-arrangement~='beside'] .surface:has(.ending, .card, .note ~ .note:not(.is-quiet)) {
    inset-inline-start: auto;
    width: 21.5em;
  }

  .frame[data-arrangement] .surface:has(.ending, .card) {
    text-align: start;
  }

  .messages:has(.note ~ .note) {
    padding-block: 4px;
  }

  .surface:has(.ending, .card) .dismiss-button {
    top: 2px;
  }

  .ripple {
    width: var(--cell);
    height: var(--cell);
    border-radius: 30%;
    background: var(--accent);
    opacity: 0;
  }

  /* The end of a game animates only a few elements, whatever the size of the board. */
  .face.won svg,
  .record,
  .is-centred .result b {
    animation: cheer 0.5s ease-out;
  }

  .face.lost svg {
    animation: reel 0.4s ease-out;
  }

  @keyframes cheer {
    40% {
      scale: 1.25;
      rotate: -8deg;
    }
  }

  @keyframes reel {
    20%,
    60% {
      translate: -4px;
    }

    40%,
    80% {
      translate: 4px;
    }
  }

  .holding {
    position: relative;
  }

  /* The ring is wider than a fingertip, and closes as the hold completes. */
  .holding::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -22px;
    border: 4px solid var(--flag);
    border-radius: 50%;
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

  @media (prefers-reduced-motion) {
    *,
    ::before {
      animation: none !important;
    }
  }

  @media (hover: hover) {
    .frame:not(.is-diagram, .classic) .cell:is(.covered, .question):not(.pressed):hover {
      background-image: linear-gradient(#fff4, #fff2 87%, #0002 0);
    }
  }
`;
