import { css } from 'lit';

/** Fields, buttons and the rows that they stand in. */
export const fieldStyles = css`
  .panel :is(select, input:not([type])) {
    min-width: 0;
    min-height: var(--target);
    padding: 0 8px;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--background);
    color: inherit;
    font: inherit;
  }

  /* iOS zooms the page on a field with smaller text. */
  @media (pointer: coarse) {
    .panel :is(select, input:not([type])) {
      font-size: 16px;
    }
  }

  .panel :is(input, textarea)[aria-invalid] {
    border: 2px solid var(--danger);
  }

  .panel input[type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }

  .panel-button {
    position: relative;
    border-color: var(--muted);
    cursor: pointer;
  }

  .panel-button:has(span) {
    padding: 4px 12px;
  }

  .panel-button:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  .setting {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 38px;
  }

  .panel .setting select {
    flex: none;
    min-width: 40%;
    max-width: 62%;
  }

  .actions,
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;
  }

  .notice .actions {
    margin-top: 6px;
  }

  .fields > :is(label, input, textarea) {
    flex: 1 1 56px;
  }

  .fields label input {
    display: block;
    width: 100%;
  }

  .choice {
    flex-wrap: wrap;
    justify-content: space-between;
    min-height: 42px;
  }

  .choice[aria-current] {
    border-color: var(--accent);
    border-inline-start-width: 8px;
  }
`;
