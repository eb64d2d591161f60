import { css } from 'lit';

/** The end of a game animates only a few elements, whatever the size of the board. */
export const motionStyles = css`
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

  @media (prefers-reduced-motion) {
    *,
    ::before {
      animation: none !important;
    }
  }
`;
