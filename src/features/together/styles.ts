import { css, unsafeCSS } from 'lit';

/** The players' colours are light, for covered cells. A dark edge sets them off elsewhere. */
const COLOURS = [
  '#ffd23f',
  '#ff8fab',
  '#5ee6a8',
  '#ffa14a',
  '#7fe3ff',
  '#d3a6ff',
  '#c6f24e',
  '#ffffff',
];

const colours = COLOURS.map(
  (colour, number) =>
    `.player-${number}{--player:${colour}}.pointer-${number}{--pointer:${colour}}`,
).join('');

export const roomStyles = css`
  ${unsafeCSS(colours)}

  .cell[class*='player-'] .cloth {
    fill: var(--player);
    stroke: #1c2433;
    stroke-width: 1;
  }
  .cell.pointer {
    box-shadow:
      inset 0 0 0 1px #1c2433,
      inset 0 0 0 4px var(--pointer),
      inset 0 0 0 5px #1c2433;
  }
  .cell.pointer > span {
    font-size: 0.7em;
  }
  .frame .cell.hit {
    background-color: #b3261e;
    color: #fff;
  }

  .frame .cell.hit .cloth {
    fill: #fff;
    stroke: #fff;
  }

  .lobby {
    z-index: 2;
  }

  .card {
    display: grid;
    gap: 8px;
    padding: 8px 10px 4px;
  }
  .card > :first-child {
    padding-inline-end: 1.4em;
  }
  .card .result {
    font-size: 1.3em;
  }
  .card.is-centred {
    text-align: center;
  }
  .card.is-centred .result {
    padding-inline: 1.2em;
  }
  .card p {
    margin: 0;
    color: var(--muted);
  }
  .card .players {
    grid-template-columns: 100%;
    row-gap: 5px;
  }
  .card .players:has(> :nth-child(5)) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .frame .footer .surface:has(.card .player:nth-child(5)) {
    width: min(100%, 28em);
    min-width: 21em;
  }
  .room-actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .footer .room-actions .button {
    flex: auto;
    min-height: var(--target);
  }

  .readout.lives {
    gap: 1px;
    min-width: 0;
    padding-inline: 0.2em;
  }
  .lives svg {
    width: 0.85em;
    fill: var(--danger);
    stroke: none;
  }

  .countdown,
  .freeze {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-content: center;
    border-radius: calc(var(--radius) / 2);
    pointer-events: none;
  }
  :is(.countdown, .freeze) b {
    border: 1px solid var(--line);
    background: var(--background);
    text-align: center;
  }
  .countdown b {
    width: 88px;
    border-radius: 50%;
    font-size: 52px;
    line-height: 86px;
  }

  /* The numbers stay readable, so a freeze is time to think. */
  .freeze {
    align-content: start;
    padding: 6px;
    background: #9fd8ff4d;
    box-shadow: inset 0 0 0 3px #9fd8ff;
  }
  .freeze b {
    padding: 4px 12px;
    border-radius: var(--radius);
  }

  .rivals {
    color: var(--text);
    font-size: 0.92em;
  }
  .rivals .players {
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    gap: 1px 10px;
  }

  .players,
  .results {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .players {
    display: grid;
    gap: 0 12px;
  }
  .player,
  .results li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
    text-align: start;
  }
  .player {
    padding-bottom: 3px;
  }
  .frame .player progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 3px;
    appearance: none;
    border: 0;
    background: var(--line);
  }
  .player progress::-webkit-progress-bar {
    background: none;
  }
  .player progress::-webkit-progress-value {
    background: var(--accent);
  }
  .player progress::-moz-progress-bar {
    background: var(--accent);
  }

  .player-name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 5px;
    min-width: 0;
    white-space: nowrap;
  }
  .player-name::before {
    content: '';
    flex: none;
    width: 8px;
    height: 8px;
    border: 1px solid #1c2433;
    border-radius: 50%;
    background: var(--player);
    forced-color-adjust: none;
  }
  .player-name bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .is-you {
    font-weight: 700;
  }
  .standing,
  .you {
    flex: none;
    color: var(--muted);
    font-weight: 400;
  }
  .place {
    flex: none;
    min-width: 16px;
    border-radius: 8px;
    background: var(--text);
    color: var(--background);
    font-size: 11px;
    line-height: 15px;
    text-align: center;
  }

  /* Outside the panel the player's own name is bold, so "(you)" is only for screen readers. */
  .footer .you {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }

  .panel .players {
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .panel .player {
    padding-bottom: 5px;
  }
  .results li {
    min-height: var(--row);
    gap: 8px;
  }
  .names {
    flex: 1;
    min-width: 0;
  }
  .mode {
    flex-direction: column;
    align-items: start;
    text-align: start;
  }
  .together-panel .setting input {
    flex: 0 1 60%;
    width: 0;
  }

  @media (forced-colors: active) {
    .cell:is(.pointer, .hit) {
      outline: 2px dashed;
      outline-offset: -4px;
    }
    .freeze {
      border: 3px dashed;
    }
  }
`;
