import { css } from 'lit';

/** The editor uses the whole width, and its board the height that is left. */
export const editorStyles = css`
  .has-panel:has(.editor-panel)::before {
    height: min(600px, 85vh);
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

  .verdict {
    text-align: center;
  }
`;
