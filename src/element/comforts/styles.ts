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

  .ripple {
    width: var(--cell);
    height: var(--cell);
    border-radius: 30%;
    background: var(--accent);
    opacity: 0;
  }

  /* The end of a game animates only a few elements, whatever the size of the board. */
  .face.won svg,
  .record {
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
    .frame:not(.is-diagram) .cell:is(.covered, .question):not(.pressed):hover {
      background-image: linear-gradient(#fff2, #fff2);
    }
  }
`;
