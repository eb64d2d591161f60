import { css } from 'lit';

/** The dialog that covers the game, and the text in it. */
export const frameStyles = css`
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

  .is-bare .panel {
    z-index: 4;
    min-width: 288px;
    min-height: 360px;
    border: 1px solid var(--line);
    background: var(--background);
  }

  .frame.is-bare.has-panel {
    z-index: 1;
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

  .panel :is(.note, .notice) {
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
`;
