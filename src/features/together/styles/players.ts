import { css } from 'lit';

/** The lists of players, and the status line during a round. */
export const playerStyles = css`
  .players {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3em 0.8em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .players.is-brief {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .player,
  .chip,
  .player-name,
  .standing,
  .figure {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    text-align: start;
  }
  .player {
    position: relative;
    padding-bottom: 3px;
    border-radius: 0.25em;
  }
  .is-frozen {
    --muted: var(--text);
    background: #9fd8ff66;
  }
  .frame .player progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 0.22em;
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

  .player-name,
  .team {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .player-name::before {
    content: '';
    flex: none;
    width: 0.6em;
    height: 0.6em;
    border: 1px solid #1c2433;
    border-radius: 50%;
    background: var(--player);
    forced-color-adjust: none;
  }
  .is-you {
    font-weight: 700;
  }
  .standing,
  .figure {
    flex: none;
    color: var(--muted);
    white-space: nowrap;
  }
  .figure {
    gap: 0.12em;
  }
  .figure svg {
    width: 1.05em;
    height: 1.05em;
  }
  .figure svg + svg {
    margin-inline-start: 0.3em;
  }
  .wins,
  .ready-mark {
    color: var(--accent);
    font-weight: 700;
  }
  .ready-mark svg {
    stroke-width: 4;
  }
  .place {
    flex: none;
    min-width: 1.5em;
    border-radius: 1em;
    background: var(--medal, var(--line));
    font-size: 0.85em;
    line-height: 1.5;
    text-align: center;
  }
  .place-1 {
    --medal: #ffcf33;
  }
  .place-2 {
    --medal: #cfd6dc;
  }
  .place-3 {
    --medal: #eeb07c;
  }
  .place-1,
  .place-2,
  .place-3 {
    color: #1c2433;
  }

  .rivals {
    color: var(--text);
    font-size: 0.92em;
  }
  .rivals .players {
    gap: 1px 8px;
  }
  .chip {
    flex: 1;
  }
  .chip bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chip .place {
    line-height: 1.3;
  }
  .is-out {
    text-decoration: line-through;
  }
  .is-roomy .is-out {
    text-decoration: none;
  }
  .hit-line {
    color: var(--danger);
    font-weight: 700;
  }
  .is-paired .players {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .is-tight .players {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px 4px;
    font-size: 0.92em;
  }
  .is-tight :is(.chip, .player-name) {
    gap: 2px;
  }
  .is-tight .chip:has(.place, .figure) .player-name::before {
    display: none;
  }

  /* Beside the board, the status line is narrow and tall. */
  @media (height >= 330px) {
    [data-arrangement='beside'] .is-paired .players {
      grid-template-columns: 100%;
    }
    [data-arrangement='beside'] .is-tight .players {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  /* A crowd is a row of bars that fill upwards. The player's own is the first, and the widest. */
  .rivals.is-crowd .players {
    display: flex;
    justify-content: center;
    gap: 2px;
  }
  .rivals.is-crowd .player {
    flex: 0 1 16px;
    height: 1.5em;
  }
  .rivals.is-crowd .player:has(.is-you) {
    flex: none;
    width: 16px;
    margin-inline-end: 4px;
  }
  .frame .rivals.is-crowd progress {
    height: 100%;
    writing-mode: vertical-lr;
    direction: rtl;
  }
  .frame .rivals.is-crowd .is-frozen progress {
    --accent: #1557d0;
    background: #9fd8ff;
  }
  .rivals.is-crowd .is-out {
    opacity: 0.4;
  }
`;
