import { css } from 'lit';

export const shellStyles = css`
  svg {
    flex: none;
    width: calc(20 * var(--px));
    height: calc(20 * var(--px));
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .solid {
    fill: currentColor;
  }

  .frame:focus {
    outline: none;
  }

  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  .header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 4px;
  }

  .counts {
    display: flex;
    gap: 4px;
  }

  .readout {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 2.8em;
    padding: 0.2em 0.4em;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--open);
    box-shadow: inset 0 1px 2px var(--shadow);
    font-size: 1.36em;
    font-weight: 700;
  }

  .readout > span {
    display: contents;
  }

  .readout svg {
    color: var(--muted);
  }

  .clock {
    justify-self: end;
  }

  .face,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    padding: 0;
    border: 1px solid transparent;
    background: none;
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }

  button {
    cursor: pointer;
  }

  .face {
    width: var(--header);
    height: var(--header);
    border-radius: 50%;
  }

  .face svg {
    width: 92%;
    height: 92%;
    color: #3b2a00;
    stroke-width: 1.5;
  }

  .face circle {
    fill: var(--mine-sweeper-face, #ffd23f);
    stroke-width: 0.8;
  }

  button.face:active svg {
    scale: 0.92;
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .menu {
    container-type: inline-size;
    justify-content: end;
  }

  .button {
    min-width: var(--target);
    min-height: var(--target);
    border-radius: calc(var(--radius) * 0.6);
    font-weight: 600;
  }

  .button:has(span) {
    gap: 4px;
    padding: 0 8px;
  }

  /* On a narrow screen the icons close up, so that each row keeps to one line. */
  .menu .button:not(.levels-button) {
    flex: 1 1 24px;
    min-width: 24px;
    max-width: var(--target);
  }

  .tools > .button {
    flex: 0 1 var(--target);
    flex-direction: column;
    min-width: 24px;
    height: var(--tool);
  }

  .tools:not([data-tight]) > .button:has(span) {
    flex: 1 0 auto;
    gap: 1px;
    max-width: max-content;
    min-width: 4.7em;
    padding: 0 4px;
    font-size: 0.79em;
    font-weight: 500;
    white-space: nowrap;
  }

  [data-tight] > .button span {
    display: none;
  }

  .levels-button {
    min-width: 0;
    line-height: 1;
    overflow-wrap: anywhere;
    flex-direction: row-reverse;
    margin-inline-end: auto;
  }

  @container (max-width: 310px) {
    .button.levels-button:has(span) {
      gap: 0;
      padding: 0 4px;
      font-size: 0.93em;
    }
  }

  @container (max-width: 240px) {
    .levels-button svg {
      display: none;
    }
  }

  .button[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  .button.primary,
  .button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--background);
  }

  .cover {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 8px;
    border-radius: calc(var(--radius) / 2);
    background: var(--open);
  }

  .cover .button:has(span) {
    min-height: min(var(--tool), 100%);
    max-width: 92%;
    padding: 0 1.1em;
  }

  .cover > .primary + .button {
    background: var(--background);
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media (hover: hover) {
    .button:hover:not([aria-disabled], [aria-pressed='true'], .primary) {
      background: var(--open);
    }
  }
`;
