import { css } from 'lit';

export const panelStyles = css`
  .has-panel {
    min-height: min(460px, 90vh);
  }

  .has-panel .game {
    visibility: hidden;
  }

  .panel {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    border-radius: inherit;
    outline: none;
  }

  .panel-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 8px;
    padding-inline: 14px 8px;
    border-bottom: 1px solid var(--line);
  }

  /* The text keeps a readable measure on a wide board. */
  .panel-body {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 440px);
    grid-auto-rows: max-content;
    justify-content: center;
    gap: 8px;
    padding: 12px 14px;
    overflow: auto;
    overflow-wrap: break-word;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  .panel :is(h2, h3, p, dl, dd, ol) {
    margin: 0;
    padding-block: 0;
  }

  .panel p:is(.note, .notice) {
    padding-block: 6px;
  }

  .panel h2 {
    font-size: 17px;
  }

  .panel h3 {
    margin-top: 6px;
    font-size: 14px;
  }

  .aside,
  .panel small,
  .panel time {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
  }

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

  .panel input[aria-invalid] {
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

  .setting select {
    flex: none;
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

  .fields > :is(label, input) {
    flex: 1 1 56px;
  }

  .fields label input {
    display: block;
    width: 100%;
  }

  .choices {
    display: grid;
    gap: 6px;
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

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
    gap: 6px;
  }

  .tiles div {
    padding: 6px 10px;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--open);
    font-size: 13px;
  }

  .tiles dd {
    font-size: 19px;
    font-weight: 700;
  }

  .chart svg {
    display: block;
    width: 100%;
    height: 58px;
    border-block: 1px solid var(--line);
    color: var(--accent);
    fill: currentColor;
    stroke: none;
  }

  .times {
    padding: 0;
    counter-reset: rank;
  }

  .times li,
  .controls div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: 32px;
    border-bottom: 1px solid var(--line);
  }

  .times li::before {
    counter-increment: rank;
    content: counter(rank);
    min-width: 18px;
    color: var(--muted);
  }

  .times time {
    flex: 1;
    text-align: end;
  }

  .panel summary {
    padding: 4px 0;
    font-weight: 700;
    cursor: pointer;
  }

  .controls div {
    padding: 4px 0;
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

  .example {
    --cell: 30px;
    width: 150px;
    margin: auto;
    font-size: 17px;
    font-weight: 700;
    text-align: center;
  }

  .example .ringed {
    outline: 2px dashed var(--text);
    outline-offset: -3px;
  }
`;
