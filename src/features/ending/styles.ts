import { css } from 'lit';

export const endingStyles = css`
  .ending {
    display: grid;
    align-items: center;
    overflow-wrap: break-word;
  }

  /* Two rows, so that it hides little of the board. */
  .ending.is-low {
    grid-template:
      'result again again' 'standing standing details' 'figures figures figures' / minmax(0, 1fr)
      auto auto;
    gap: 0 6px;
    padding: 5px 2px 0 8px;
  }

  .ending.is-centred {
    grid-template:
      'result result' 'standing standing' 'figures figures' 'again details' / minmax(0, 1fr)
      auto;
    gap: 4px;
    padding: 12px 10px 8px;
    text-align: center;
  }

  .ending .result {
    grid-area: result;
    font-size: 1.08em;
  }

  .standing-lines {
    grid-area: standing;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
  }

  .is-centred .standing-lines {
    flex-direction: column;
    gap: 4px;
  }

  .ending .best {
    color: var(--muted);
  }

  .ending b {
    white-space: nowrap;
  }

  .margin {
    font-weight: 700;
  }

  .footer .ending .new-game-button {
    grid-area: again;
    min-height: var(--target);
    font-size: 1.08em;
    line-height: 1.1;
  }

  .is-low .new-game-button {
    max-width: 9.5em;
    margin-inline-end: calc(26 * var(--px));
  }

  .frame .footer .ending .figures-button.button.button:has(span) {
    grid-area: details;
    flex-direction: row-reverse;
    gap: 0;
    min-height: calc(26 * var(--px));
    padding-inline: 6px 2px;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }

  .is-low .figures-button svg {
    scale: 1 -1;
  }

  .figures-button[aria-expanded='false'] svg {
    rotate: 180deg;
  }

  .figures {
    grid-area: figures;
    margin-inline-end: 4px;
    padding: 5px 6px;
    border-radius: calc(var(--radius) / 2);
    background: var(--open);
    text-align: center;
  }

  .figures span {
    display: inline-block;
    white-space: pre-wrap;
  }

  .ending.is-centred .result {
    padding-inline: 1.6em;
    font-size: 1.15em;
  }

  .is-centred .result b {
    display: block;
    margin-inline: -0.7em;
    color: var(--accent);
    font-size: 2.1em;
    font-weight: 800;
    line-height: 1.15;
  }

  .record {
    padding: 2px 12px;
    border-radius: var(--radius);
    background: #ffcf33;
    color: #3b2a00;
    font-weight: 700;
  }

  .record::before {
    content: '★ ';
    content: '★ ' / '';
  }

  /* Beside the board, the four tools of a finished game stand two and two. */
  .frame[data-arrangement='beside']:is(.is-won, .is-lost)
    .tools:not(:has(.zoom-in-button))
    > .button {
    flex-basis: 40%;
  }

  .surface:has(.is-record) {
    border-color: #ffcf33;
    box-shadow:
      0 0 0 2px #ffcf33,
      0 6px 28px #ffb30088;
  }
`;
