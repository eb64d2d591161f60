import { css } from 'lit';

/** The styles for a bare board, a diagram, highlights and slots. */
export const hostStyles = css`
  .frame.frame.is-bare {
    --chrome: 16px;
    --narrowest: 0px;
    padding: 0;
    border: none;
    border-radius: calc(var(--radius) * 0.4);
  }

  /* A bare board has no status line, and nor has a diagram without tools. */
  .is-bare .game > .footer,
  .is-diagram:not(.has-tools) .game > .footer {
    height: 0;
  }

  /* Of a bare board's notes, only a problem or a question shows. */
  .is-bare .footer > :not(.surface:has(.notice, .is-urgent)),
  .is-bare .messages > :not(.notice, .is-urgent) {
    display: none;
  }

  .is-bare .surface {
    min-width: 220px;
  }

  /* Two tones, so that the ring shows on covered and open cells alike. */
  .cell.highlight {
    outline: max(2px, 0.17em) solid var(--mine-sweeper-highlight, #ff9f1c);
    outline-offset: min(-3px, -0.17em - 1px);
    box-shadow: inset 0 0 0 max(3px, 0.17em + 1px) #1c2433;
  }

  .cell.highlight:focus-visible {
    outline: 3px solid var(--text);
    box-shadow: inset 0 0 0 5px var(--mine-sweeper-highlight, #ff9f1c);
  }

  slot[name='result']:not([hidden]) {
    display: block;
    text-align: center;
  }

  /* The host's tools have a row of their own, since the built-in ones may fill theirs. */
  .frame.has-tools.has-own-tools {
    --tools: calc(var(--tool) + var(--row));
  }

  .frame.has-own-tools[data-arrangement='wide'] {
    --status: calc(var(--tool) + var(--row) + 4px);
  }

  .frame.has-own-tools .game > .tools:not(.replay-bar) {
    flex-wrap: wrap;
    align-content: start;
  }

  .frame.has-own-tools:not([data-arrangement='beside']) .game > .tools {
    height: calc(var(--tool) + var(--row));
    overflow: hidden auto;
  }

  .frame.has-own-tools[data-arrangement='beside'] .game > .tools {
    height: calc(2 * var(--tool) + var(--row));
  }

  .has-own-tools slot[name='tools']:not([hidden]) {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    align-items: center;
    justify-content: inherit;
    min-height: var(--target);
  }

  .bar ::slotted(*) {
    flex: none;
    max-height: var(--target);
    margin-inline: 2px;
  }
`;
