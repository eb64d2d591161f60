import { css } from 'lit';

/** What a room lays over the cells, and puts beside the counter. */
export const boardStyles = css`
  .cell[class*='player-'] .cloth {
    fill: var(--player);
    stroke: #1c2433;
    stroke-width: 1;
  }
  .cell.pointer {
    box-shadow:
      inset 0 0 0 1px #1c2433,
      inset 0 0 0 3px var(--pointer),
      inset 0 0 0 4px #1c2433;
  }
  .cell.pointer > span {
    font-size: 0.62em;
  }
  .frame .cell.hit {
    background: #b3261e padding-box;
    color: #fff;
  }
  .cell.fresh {
    animation: cheer 0.5s 4;
  }

  /* A move that is answered at once never shows the dots. */
  .cell.pending::after {
    content: '…';
    display: block;
    translate: 0 -0.25em;
    animation: pending 0.3s step-end;
  }
  @keyframes pending {
    from {
      opacity: 0;
    }
  }

  .lobby {
    z-index: 2;
  }

  .readout:is(.lives, .deadline) {
    gap: 1px;
    min-width: 0;
    padding-inline: 0.2em;
  }
  .readout:is(.lives, .deadline) svg {
    width: 0.85em;
    color: var(--danger);
  }
  .lives svg {
    fill: currentColor;
  }
  .readout.deadline {
    font-size: 1.05em;
  }

  .countdown,
  .freeze {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-content: center;
    border-radius: calc(var(--radius) / 2);
    pointer-events: none;
  }
  :is(.countdown, .freeze) b {
    border: 1px solid var(--line);
    background: var(--background);
    text-align: center;
  }
  .countdown b {
    width: 88px;
    border-radius: 50%;
    font-size: 52px;
    line-height: 86px;
  }

  /* The numbers stay readable, so a freeze is time to think. */
  .freeze {
    align-content: start;
    padding: 6px;
    background: #9fd8ff4d;
    box-shadow: inset 0 0 0 3px #9fd8ff;
  }
  .freeze b {
    padding: 4px 12px;
    border-radius: var(--radius);
  }

  @media (forced-colors: active) {
    .cell:is(.pointer, .hit),
    .is-frozen {
      outline: 2px dashed;
      outline-offset: -4px;
    }
    .freeze {
      border: 3px dashed;
    }
  }
`;
