import { css } from 'lit';

/** The bevelled theme. Its numbers are darker than tradition has them, to be legible on grey. */
export const classicStyles = css`
  /* The dark grey is for a browser that forces dark on a light theme, and so lightens all text. */
  .frame.classic {
    --background: var(--mine-sweeper-background, light-dark(#c6c6c6, #2e2e2e));
    --text: var(--mine-sweeper-text, #000);
    --muted: var(--mine-sweeper-muted, #484848);
    --line: var(--mine-sweeper-line, #6b6b6b);
    --accent: var(--mine-sweeper-accent, #000080);
    --covered: var(--mine-sweeper-covered, light-dark(#c6c6c6, #2e2e2e));
    --open: var(--mine-sweeper-open, light-dark(#c6c6c6, #2e2e2e));
    --raised: var(--mine-sweeper-background, light-dark(#ffffe1, #2e2e2e));
    --mark: var(--mine-sweeper-mark, #000);
    --flag: var(--mine-sweeper-flag, #d00000);
    --danger: var(--mine-sweeper-danger, #a80000);
    --radius: var(--mine-sweeper-radius, 0px);
    --count-1: var(--mine-sweeper-count-1, #00f);
    --count-2: var(--mine-sweeper-count-2, #005c00);
    --count-3: var(--mine-sweeper-count-3, #a80000);
    --count-4: var(--mine-sweeper-count-4, #000080);
    --count-5: var(--mine-sweeper-count-5, #600);
    --count-6: var(--mine-sweeper-count-6, #005858);
  }

  .frame.classic,
  .classic .cell,
  .classic .face,
  .classic .surface,
  .classic .button {
    border: 3px solid;
    border-color: #fff var(--line) var(--line) #fff;
    border-radius: 0;
  }

  .classic :is(.button, .surface) {
    border-width: 2px;
  }

  .classic .surface {
    padding-block: 0;
    border-color: #000;
  }

  .classic .surface .button:not(.primary) {
    background: var(--background);
  }

  .classic .board .cell,
  .classic .example .cell {
    background-image: none;
  }

  .classic .board .cell.hint-safe {
    border-color: transparent;
  }

  .classic svg:not(.digit) {
    stroke-linecap: square;
    stroke-linejoin: miter;
  }

  .classic :is(.menu, .tools:not(.replay-bar), .folded-bar) .button svg {
    width: calc(24 * var(--px));
    height: calc(24 * var(--px));
    margin-block: -2px;
    shape-rendering: crispEdges;
  }

  .classic .has-skin svg {
    width: calc(28 * var(--px));
    height: calc(28 * var(--px));
    color: #000;
    stroke-width: 2;
    shape-rendering: crispEdges;
  }

  .skin {
    stroke: var(--mine-sweeper-face, #ff0);
  }

  .classic .tools:not(.replay-bar) > .button {
    height: calc(var(--tool) - 2px);
  }

  /* The bevels take no room from the other themes' layout, so nothing moves when this one loads. */
  .frame.classic {
    padding: 6px;
  }

  @media (pointer: coarse) and (width < 420px) {
    .frame.classic {
      padding-inline: 1px;
    }
  }

  .classic:not(.is-bare) .stage::before {
    content: '';
    position: absolute;
    inset: -3px;
    pointer-events: none;
  }

  .classic .face {
    width: calc(var(--header) - 10px);
    height: calc(var(--header) - 10px);
    border-width: 2px;
  }

  .classic .header,
  .classic .stage::before,
  .classic .face:active,
  .classic .button[aria-pressed='true'] {
    border: 3px solid;
    border-color: var(--line) #fff #fff var(--line);
  }

  .classic .header {
    padding: 0 3px;
    border-width: 2px;
  }

  .classic .contain .cell.cell:is(.covered, .flag, .question):not(.pressed) {
    border-width: clamp(0px, (1em - 3px) * 99, max(1px, 0.2em));
  }

  .classic .cell.cell:is(.open, .mine, .exploded, .wrong-flag, .pressed) {
    border-width: 1px 0 0 1px;
    border-color: var(--line);
  }

  .classic .readout {
    gap: 2px;
    padding: 2px 3px;
    background: #000;
    box-shadow: none;
    color: #ff3b30;
    direction: ltr;
  }

  .readout .digit {
    width: calc(16 * var(--px));
    height: calc(var(--header) - 16px);
    color: inherit;
    stroke-width: 2.4;
  }

  .unlit {
    opacity: 0.16;
  }
`;
