import { css } from 'lit';

/** The drawing takes what room the fields and the buttons leave. */
export const editorStyles = css`
  .editor-panel .panel-body {
    display: flex;
    flex-direction: column;
    justify-content: start;
    gap: 6px;
    padding: 8px;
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

  .numbered {
    font-weight: 400;
  }

  /* Its height is fixed, or a longer verdict would move the cells under a stroke. */
  .verdict {
    flex: none;
    height: 3lh;
    align-content: center;
    text-align: center;
  }
`;
