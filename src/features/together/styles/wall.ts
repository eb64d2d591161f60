import { css } from 'lit';

/**
 * A watcher's screen. The wall's own box vanishes, so that its parts and the game share the frame's
 * grid. All its lengths follow the size of the text, which follows the window's if the wall fills that.
 */
export const wallStyles = css`
  .frame.frame.frame:has(> .wall) {
    display: grid;
    grid-template:
      'head players' auto 'invitation players' minmax(0, 1fr) 'actions players' auto
      'problem players' auto / minmax(12em, 1fr) minmax(0, 3fr);
    gap: 0 1.5em;
    width: 100vw;
    max-width: 100%;
    min-height: 24em;
    padding: 1.2em;
  }
  .frame.frame.frame:has(> .is-filling) {
    position: fixed;
    z-index: 2147483647;
    inset: 0;
    min-height: 0;
    max-height: none;
    border: 0;
    border-radius: 0;
    font-size: max(14px, min(1.4vw, 2.4vh));
  }
  .frame.frame.frame:has(> .wall.has-board) {
    grid-template:
      'head game' auto 'players game' minmax(0, 1fr) 'invitation game' auto 'actions game' auto
      'problem game' auto / minmax(17em, 1fr) minmax(0, 2.4fr);
  }

  .wall {
    display: contents;
  }
  .wall :is(h2, p, ol) {
    margin: 0;
    padding: 0;
  }
  .wall-head {
    grid-area: head;
    overflow-wrap: anywhere;
  }
  .wall .wall-line {
    min-height: 3.9em;
    margin-block: 0.3em;
    color: var(--accent);
    font-size: 1.2em;
    font-weight: 700;
  }
  .wall.has-board .wall-line {
    min-height: 2.6em;
  }
  .wall-invitation {
    grid-area: invitation;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-height: 0;
    overflow-wrap: anywhere;
  }
  .wall svg.qr-code {
    width: min(100%, 45vh);
  }
  .wall-invitation small {
    display: block;
    color: var(--muted);
    font-size: max(11px, 0.6em);
  }
  .has-board .wall-invitation {
    flex-direction: row;
    align-items: center;
  }
  .wall.has-board svg.qr-code {
    width: 8.5em;
  }
  .wall > .room-actions {
    grid-area: actions;
    margin-top: 0.6em;
    font-size: max(14px, 0.7em);
  }
  .wall > .notice {
    grid-area: problem;
  }

  .wall-players {
    grid-area: players;
    overflow: hidden auto;
  }
  .wall:not(.is-crowd, .has-board) .players {
    gap: 0.6em;
    font-size: 1.5em;
  }
  .wall:not(.is-crowd, .has-board) .podium {
    margin-block: 1.5em 1em;
    font-size: 1.3em;
  }
  .wall:not(.is-crowd, .has-board) .step > div {
    padding-block: var(--rise);
  }
  .wall.is-crowd:not(.has-board) .players {
    display: block;
    columns: 2 17em;
    column-gap: 1.5em;
  }
  .wall .player {
    min-height: 1.75em;
    break-inside: avoid;
  }
  .wall.is-crowd:not(:has(.podium)) .player {
    min-height: 2.3em;
  }

  /* The winner stands in the middle, and highest. */
  .wall .podium {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5em;
    margin-bottom: 0.6em;
    list-style: none;
  }
  .step {
    --rise: 0.6em;
    flex: 0 1 33%;
    min-width: 0;
    font-weight: 700;
  }
  .step .player-name {
    justify-content: center;
    text-align: center;
  }
  .step .player-name::before {
    display: none;
  }
  .step > div {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.5em;
    min-height: 2.2em;
    margin-top: 0.2em;
    border-top: 0.3em solid #eeb07c;
    border-radius: 0.4em 0.4em 0 0;
    background: var(--open);
  }
  .step-1 {
    --rise: 2.2em;
    font-size: 1.2em;
  }
  .step-1 > div {
    min-height: 3.2em;
    border-color: #ffcf33;
  }
  .step-2 {
    --rise: 1.5em;
    order: -1;
  }
  .step-2 > div {
    min-height: 3em;
    border-color: #cfd6dc;
  }
  .has-board .podium {
    display: block;
    font-size: 0.7em;
  }

  .frame:has(> .wall) > .game {
    grid-area: game;
  }
  .frame:has(> .wall:not(.has-board)) > .game,
  .frame:has(> .wall) :is(.menu, .folded-bar, .tools:not(.replay-bar)) {
    display: none;
  }
  .frame:has(> .wall) .header {
    width: min(100%, 20em);
    height: auto;
    justify-self: center;
  }
  .frame:has(> .is-filling) .field {
    --widest: 99999px;
    --tallest: 99999px;
  }
  .frame:has(> .is-filling) .viewport {
    --cell: round(down, min(100cqw / var(--cols), 100cqh / var(--rows)), 1px);
  }

  @media (width < 640px) {
    .frame.frame.frame:has(> .wall.wall.wall) {
      display: flex;
      flex-direction: column;
      gap: 0.5em;
      padding: 0.8em;
      overflow: auto;
    }
    .frame:has(> .wall) > :is(.game, .wall),
    .wall > * {
      flex: none;
    }
    .wall-head {
      order: -1;
    }
    .wall:not(.is-crowd, .has-board) :is(.players, .podium),
    .step {
      font-size: 1em;
    }
    .wall .podium {
      display: block;
    }
    .wall .step {
      --rise: 0;
    }
    .wall :is(.wall-line, .step > div) {
      min-height: 2.6em;
    }
    .wall svg.qr-code {
      width: 10em;
    }
  }
`;
