import { css } from 'lit';

/** The status line, and the surface with its notes. A note of two lines covers only that line. */
export const surfaceStyles = css`
  .footer {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    font-size: 0.93em;
    line-height: 1.2;
  }

  .status {
    flex: 1;
    min-width: 0;
    color: var(--muted);
    text-align: center;
  }

  .result {
    color: var(--text);
    font-weight: 700;
  }

  .surface {
    position: absolute;
    z-index: 3;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    width: min(100%, 42em);
    min-height: calc(var(--status) - 2px);
    margin-inline: auto;
    /* The room for the button that puts it away is there before that button has loaded. */
    padding: 1px;
    padding-inline-end: calc(28 * var(--px));
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--raised);
    box-shadow: 0 2px 10px var(--shadow);
  }

  .surface[hidden],
  .surface:not([data-recalled], :has(.messages > :not([hidden], .is-quiet))),
  .surface:not([data-recalled]) .is-quiet {
    display: none;
  }

  .messages {
    flex: 1;
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
    min-width: 0;
  }

  .notice,
  .note {
    padding-inline: 8px 2px;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .notice {
    border-inline-start: 3px solid var(--danger);
  }

  .messages > .note {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }

  .footer .button {
    min-width: calc(30 * var(--px));
    min-height: calc(30 * var(--px));
  }

  .note .button {
    flex: none;
    max-width: 50%;
  }

  .frame:not(.classic) .footer .button:not(.primary):has(span) {
    border-color: var(--muted);
  }
`;
