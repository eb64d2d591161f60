import { css } from 'lit';

export const replayStyles = css`
  /* Where the tools have no row, the controls of a replay take that of the header. */
  .frame:is([data-arrangement~='folded'], :not(.has-tools)) .game > .replay-bar {
    grid-area: header;
    align-self: center;
    height: var(--header);
    margin: 0 0 4px;
    box-shadow: none;
  }

  .frame:is([data-arrangement~='folded'], :not(.has-tools)).is-replaying :is(.header, .folded-bar),
  .frame[data-arrangement='wide']:not(.has-tools).is-replaying .menu {
    visibility: hidden;
  }

  /* A diagram without tools has no status line either, so the slider shares that row. */
  .frame.is-diagram.is-replaying:not(.has-tools) .game {
    > .replay-bar {
      align-self: end;
      height: 24px;
      margin: 0;
    }

    .status {
      position: absolute;
      inset: 0 0 auto;
    }

    .timeline > span {
      display: none;
    }

    > .footer {
      grid-area: header / header / stage / stage;
      height: auto;
      pointer-events: none;
    }

    > .footer > * {
      pointer-events: auto;
    }

    .replay-bar > *,
    .recall-button {
      min-height: 24px;
      height: 24px;
    }

    .recall-button {
      position: absolute;
      inset: 24px 0 auto auto;
    }
  }

  .tools.replay-bar > .button {
    flex: 1 1 24px;
    max-width: var(--target);
    height: var(--target);
  }

  [data-arrangement='beside'] .tools.replay-bar > .button {
    flex-basis: 13%;
  }

  [data-arrangement='wide'].has-tools .tools.replay-bar {
    width: min(50%, 31em);
  }

  [data-arrangement='wide'].has-tools.is-replaying .footer {
    margin-inline-start: min(50% + 8px, 34em);
  }

  .timeline > span {
    display: block;
    margin-top: -2px;
    font-size: 0.85em;
    line-height: 1.1;
  }

  .footer .challenge-button {
    flex: none;
    max-width: 45%;
    font-size: 0.92em;
    line-height: 1.1;
  }

  .track {
    position: relative;
    display: flex;
  }

  .scrubber {
    flex: 1;
    min-width: 0;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }

  /* Inset by half of the scrubber's thumb, so that a mark lines up with its middle. */
  .marks {
    position: absolute;
    inset: 0 8px;
    pointer-events: none;
  }
  .mark {
    position: absolute;
    top: -2px;
    width: 3px;
    height: 8px;
    margin-left: -1.5px;
    border-radius: 1px;
    background: var(--text);
  }
  .mark.is-error {
    background: var(--danger);
    height: 11px;
  }
  .mark.is-pause {
    top: auto;
    bottom: -1px;
    height: 5px;
    background: var(--muted);
  }

  .speed {
    min-height: var(--target);
    padding: 0;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--background);
    color: inherit;
    font: inherit;
  }

  /* iOS zooms the page on a field with smaller text. */
  @media (pointer: coarse) {
    .speed {
      font-size: max(1em, 16px);
    }
  }

  /* Only a bar of two rows has room for both the review's buttons and the speed. */
  .frame:not([data-arrangement='beside']) .next-moment-button ~ .speed,
  [data-arrangement~='folded'] .speed:has(~ .zoom-in-button) {
    display: none;
  }

  .from-file {
    color: var(--muted);
  }
  .from-file bdi {
    color: var(--text);
    font-weight: 600;
  }

  .cell.last-move {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }
`;
