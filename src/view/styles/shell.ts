import { css } from 'lit';

export const shellStyles = css`
  :host {
    display: inline-block;
    max-width: 100%;
    min-width: 0;
    vertical-align: top;
    writing-mode: horizontal-tb;
  }

  :host([hidden]) {
    display: none;
  }

  /* Nothing is inherited from the page but what hides the widget or picks its colours. */
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    --target: 32px;
    position: relative;
    isolation: isolate;
    display: flex;
    height: 100%;
    max-height: inherit;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
    font: 14px/1.35 var(--mine-sweeper-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
  }

  .frame,
  .frame * {
    box-sizing: border-box;
  }

  .game {
    flex: 1;
    min-width: 0;
  }

  .game,
  .footer {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }

  /* The board alone decides the width, and all else wraps to it. */
  .game > :not(.stage) {
    contain: inline-size;
    flex: none;
  }

  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  svg {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .solid {
    fill: currentColor;
  }

  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  .header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 6px;
  }

  .readout {
    justify-self: start;
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 56px;
    padding: 5px 10px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--open);
    font-size: 19px;
    font-weight: 700;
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
    width: 46px;
    height: 46px;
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
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px;
  }

  .bar[part='menu'] {
    flex-wrap: nowrap;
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

  /* On a narrow screen the icons close up, so that the menu keeps to one line. */
  .bar[part='menu'] .button:not(.levels-button) {
    flex: 0 1 var(--target);
    min-width: 24px;
  }

  .levels-button {
    min-width: auto;
    flex-direction: row-reverse;
    margin-inline-end: auto;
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
    display: grid;
    place-content: center;
    border-radius: calc(var(--radius) / 2);
    background: var(--open);
  }

  .cover .button {
    padding: 0 16px;
  }

  .summary {
    color: var(--muted);
    font-size: 13px;
    text-align: center;
  }

  .result {
    color: var(--text);
    font-size: 15px;
    font-weight: 700;
  }

  .record {
    display: inline-block;
    margin-inline: 4px;
    padding: 0 8px;
    border-radius: var(--radius);
    background: #ffd23f;
    color: #3b2a00;
  }

  .notice,
  .note {
    padding: 6px 10px;
    border-inline-start: 3px solid var(--accent);
    border-radius: calc(var(--radius) / 3);
    background: var(--open);
    overflow-wrap: anywhere;
  }

  .notice {
    border-color: var(--danger);
  }

  .note .button {
    display: flex;
    margin-top: 4px;
  }

  .frame:not(.classic) .note .button {
    border-color: var(--muted);
  }

  .waiting {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    font-size: 13px;
  }

  .frame:not(.classic) .waiting .button {
    border-color: var(--muted);
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media (pointer: coarse) {
    .frame {
      --target: 38px;
    }
  }

  @media (hover: hover) {
    .button:hover:not([aria-disabled], [aria-pressed='true'], .primary) {
      background: var(--open);
    }
  }
`;
