import { css } from 'lit';

/** The drawing takes what room the fields and the buttons leave. */
export const editorStyles = css`
  .editor-panel .panel-body {
    display: flex;
    flex-direction: column;
    justify-content: start;
    gap: 4px;
    padding: 2px 8px 4px;
  }

  .editor-panel .panel-head {
    padding-block: 2px;
  }

  .editor-panel .field {
    flex: 1 1 0;
    min-height: 120px;
    visibility: inherit;
  }

  .editor-panel .fields label {
    max-width: 110px;
  }

  .editor-panel :is(.actions, .fields) {
    justify-content: center;
    gap: 4px;
  }

  .editor-panel .actions .button:has(span) {
    padding-inline: 8px;
  }

  /* Where the frame is wide and low, the fields stand beside the drawing. */
  :is([data-arrangement~='beside'], [data-arrangement='wide']) .editor-panel .panel-body {
    display: grid;
    grid-template: repeat(5, auto) 1fr / minmax(0, 1fr) 216px;
    align-content: start;
  }

  :is([data-arrangement~='beside'], [data-arrangement='wide']) .editor-panel .field {
    grid-area: 1 / 1 / -1;
    contain: size;
  }

  .editor-panel .button.brush-button:has(span) {
    min-height: calc(var(--target) - 5px);
    padding-block: 0;
  }

  .numbered {
    font-weight: 400;
  }

  /* Its height is fixed, or a longer verdict would move the cells under a stroke. */
  .verdict {
    flex: none;
    height: 3lh;
    font-size: 0.93em;
    align-content: center;
    text-align: center;
  }
`;
