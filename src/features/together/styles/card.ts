import { css } from 'lit';

/** A room's card, its notes and its panel. */
export const cardStyles = css`
  .room-card {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 8px 10px 4px;
    overflow-wrap: anywhere;
  }
  .room-card .result {
    padding-inline-end: 1.2em;
    font-size: 1.25em;
  }
  .room-card.is-centred {
    text-align: center;
  }
  .room-card.is-centred:not(.stays) .result {
    padding-inline-start: 1.2em;
  }
  .room-card.stays .result {
    padding: 0;
  }
  .frame .footer .surface:has(.room-card .player:nth-child(5)) {
    width: min(100%, 28em);
    min-width: 21em;
  }
  .room-card p {
    margin: 0;
    color: var(--muted);
  }
  .trophy svg {
    display: block;
    width: 2em;
    height: 2em;
    margin: auto;
    fill: #ffcf33;
    stroke-width: 1.4;
    animation: cheer 0.5s 3;
  }
  .choice-button {
    flex-direction: row-reverse;
  }
  .frame .footer .room-card .choice-button.button:has(span) {
    border-color: transparent;
  }

  .room-actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .footer .room-actions .button {
    flex: auto;
    max-width: 100%;
    min-height: var(--target);
  }
  .messages .note.room-note {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 6px 2px 6px 8px;
    text-wrap: balance;
  }

  .mode {
    flex-direction: column;
    align-items: start;
    text-align: start;
  }
  .modes .button,
  .panel .choice-button {
    flex: 1;
  }
  .results .player {
    padding: 0;
  }
  .together-panel .setting input {
    flex: 0 1 60%;
    width: 0;
  }
  .panel .actions:not(:has(*)) {
    display: none;
  }
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .invitation > div {
    flex: 1 1 8em;
    display: grid;
    gap: 8px;
  }

  /* A scanner needs dark on light, whatever the theme. */
  svg.qr-code {
    width: 132px;
    height: auto;
    border-radius: 4%;
    background: #fff;
    fill: #000;
    stroke: none;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
`;
