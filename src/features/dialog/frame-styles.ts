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

  /* Beside a wide board some panels leave it in sight. */
  .frame:is([data-arrangement='wide'], [data-arrangement~='beside']) {
    --beside: min(24em, 60%);

    .panel.is-beside {
      inset-inline-start: auto;
      z-index: 4;
      width: var(--beside);
      border-inline-start: 1px solid var(--line);
      background: var(--background);
      box-shadow: 0 0 20px var(--shadow);
    }

    &:has(.is-beside) .stage {
      visibility: visible;
    }

    &:has(.is-beside) .stage button {
      visibility: hidden;
    }

    &[data-arrangement='wide']:has(.is-beside) .header {
      visibility: visible;
    }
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
    grid-template-columns: minmax(0, 32em);
    grid-auto-rows: max-content;
    justify-content: center;
    gap: 8px;
    padding: 12px 14px;
    overflow: auto;
    overflow-wrap: break-word;
    outline-offset: -3px;
    scroll-padding-bottom: 30px;
  }

  .panel :is(h2, h3, p, dl, dd, ol) {
    margin: 0;
    padding-block: 0;
  }

  .panel :is(.note, .notice) {
    padding: 6px 8px;
    border-radius: calc(var(--radius) / 3);
    background: var(--open);
  }

  .panel h2 {
    font-size: 1.22em;
  }

  .panel h3 {
    margin-top: 6px;
    font-size: 1em;
  }

  .aside,
  .panel small,
  .panel time {
    color: var(--muted);
    font-size: 0.93em;
    font-weight: 400;
  }
`;
