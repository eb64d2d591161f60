import { css } from 'lit';

export const settingsStyles = css`
  .settings-group {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
  }

  .settings-group h3 {
    color: var(--accent);
  }

  .settings-group + .settings-group {
    border-top: 1px solid var(--line);
  }

  .panel .setting .key-field {
    flex: none;
    width: 7em;
    border-bottom-width: 3px;
    font-weight: 600;
    text-align: center;
    caret-color: transparent;
    cursor: pointer;
  }

  [data-arrangement='wide'] .sample {
    padding-inline-end: var(--beside);
  }

  .cover.sample {
    overflow: clip;
    background: var(--background);
  }
`;
