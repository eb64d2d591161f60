import { css } from 'lit';

/** The example board and the tables of controls. */
export const helpStyles = css`
  .panel summary {
    padding: 4px 0;
    font-weight: 700;
    cursor: pointer;
  }

  .controls div {
    display: flex;
    align-items: center;
    gap: 10px;
    justify-content: space-between;
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
  }

  .controls :is(dt, dd) {
    flex: 1 1 auto;
    max-width: 70%;
  }

  .controls dd {
    color: var(--muted);
    text-align: end;
  }

  kbd {
    display: inline-block;
    margin: 1px 0;
    padding: 0 6px;
    border: 1px solid var(--muted);
    border-radius: 4px;
    color: var(--text);
    font: inherit;
  }

  .example .ringed {
    outline: 2px dashed var(--text);
    outline-offset: -3px;
  }
`;
