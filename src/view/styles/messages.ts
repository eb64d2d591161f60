import { css } from 'lit';

/** Results, hints and notes. Their spacing is tight, because the footer is small. */
export const messageStyles = css`
  .footer {
    text-align: center;
  }

  .messages {
    display: flex;
    flex-direction: column;
    gap: 2px;
    font-size: 13px;
    line-height: 17px;
  }

  .summary {
    color: var(--muted);
  }

  /* After a game the summary comes first. During one, notes do. */
  .frame:not(.is-won, .is-lost) .summary {
    order: 1;
  }

  /* The best time gives up its space to a note after a loss, and to the daily's result after a win. */
  .is-lost .messages:has(.note) .best,
  .is-won .messages:has(.today) .best {
    display: none;
  }

  .result {
    color: var(--text);
    font-size: 15px;
    font-weight: 700;
    line-height: 19px;
  }

  .result.margin {
    font-size: inherit;
    line-height: inherit;
  }

  .record {
    display: inline-block;
    margin-inline: 4px;
    padding: 0 8px;
    border-radius: var(--radius);
    background: #ffd23f;
    color: #3b2a00;
    font-size: 13px;
  }

  .notice,
  .note {
    padding: 1px 8px;
    border-inline-start: 3px solid var(--accent);
    border-radius: calc(var(--radius) / 3);
    background: var(--open);
    text-align: start;
    overflow-wrap: anywhere;
  }

  .notice {
    border-color: var(--danger);
  }

  .note.has-action,
  .waiting {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    text-align: start;
  }

  .note.has-action {
    padding-inline-end: 1px;
  }

  /* A note's main button stays in sight while the note's text scrolls. */
  .note-button.primary {
    position: sticky;
    top: 0;
    align-self: start;
  }

  .waiting {
    order: 2;
  }

  .messages .button {
    flex: none;
    min-height: calc(var(--target) - 6px);
    max-width: 55%;
    outline-offset: -2px;
  }

  .frame:not(.classic) .messages .button:not(.primary) {
    border-color: var(--muted);
  }
`;
