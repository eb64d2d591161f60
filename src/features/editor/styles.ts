import { css } from 'lit';

/** The draft takes the game's place in deciding the widget's size, and all else wraps to it. */
export const editorStyles = css`
  .game:has(~ .editor-panel) {
    position: absolute;
    inset: 8px;
    overflow: hidden;
  }

  .editor-panel {
    position: static;
    flex: 1;
    min-width: 0;
    margin: -8px;
  }

  .editor-panel .panel-head,
  .editor-panel .panel-body > :not(.field) {
    contain: inline-size;
  }

  .editor-panel .panel-body {
    display: flex;
    flex-direction: column;
    justify-content: start;
    padding: 8px;
  }

  .editor-panel .field {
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

  .numbered {
    font-weight: 400;
  }

  .verdict {
    text-align: center;
  }
`;
