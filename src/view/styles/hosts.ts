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

  .is-bare.classic .stage::before {
    content: none;
  }

  /* A bare board has no room for messages. Only a problem or a question lies over it. */
  .is-bare .game > .footer {
    position: absolute;
    z-index: 3;
    inset: auto 0 0;
    grid-area: auto;
    contain: none;
    max-height: 100%;
    margin: 0;
  }

  .is-bare .messages > :not(.notice, .is-urgent),
  .is-bare .footer:not(:has(.notice, .is-urgent)) {
    display: none;
  }

  /* A diagram without controls shows its footer only for a note or an error. */
  .is-diagram:not(.has-tools, .has-result) .footer:not(:has(.note, .notice)) {
    display: none;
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

  .frame.has-result {
    --result: 38px;
  }

  slot[name='result']:not([hidden]) {
    display: block;
  }

  /* The host's tools have a row of their own, since the built-in ones may fill theirs. */
  .frame.has-tools.has-own-tools {
    --tools: calc(2 * var(--row));
  }

  .frame.has-own-tools[data-arrangement~='wide'] {
    --footer: calc(2 * var(--row));
  }

  .frame.has-own-tools .game > .tools:not(.replay-bar) {
    flex-wrap: wrap;
    align-content: start;
  }

  .frame.has-own-tools .game > .tools {
    height: calc(var(--target) + var(--row));
    overflow: hidden auto;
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
