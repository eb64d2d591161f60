import { css } from 'lit';

/**
 * Where things go. Everything beside the board has a height that its content cannot change, so
 * nothing moves during a game. `--chrome` is roughly the sum of those heights, with margins.
 * `view/arranger.ts` picks one of the arrangements.
 */
export const layoutStyles = css`
  :host {
    display: inline-block;
    max-width: 100%;
    min-width: 0;
    min-height: 0;
    vertical-align: top;
    writing-mode: horizontal-tb;
  }

  :host([hidden]) {
    display: none;
  }

  /* Nothing is inherited from the page but what hides the widget or picks its colours. */
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    /* The controls' pixel. It grows with the cells of fit="contain". */
    --px: 1px;
    --target: calc(32 * var(--px));
    --row: calc(var(--target) + 4px);
    --header: calc(44 * var(--px));
    --status: calc(38 * var(--px));
    --tool: calc(var(--target) + 10 * var(--px));
    --menu: 0px;
    --banner: 0px;
    --tools: 0px;
    --narrowest: 288px;
    --chrome: calc(
      38px + var(--menu) + var(--header) + var(--banner) + var(--status) + var(--tools)
    );
    position: relative;
    isolation: isolate;
    display: flex;
    height: 100%;
    max-height: inherit;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
    font: calc(14 * var(--px)) / 1.3 var(--mine-sweeper-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }

  .frame,
  .frame * {
    box-sizing: border-box;
  }

  .frame.has-menu {
    --menu: var(--row);
  }

  .frame.has-banner {
    --banner: calc(28 * var(--px));
  }

  .frame.has-tools {
    --tools: var(--tool);
  }

  .game {
    flex: 1;
    min-width: 0;
    min-height: 0;
    display: grid;
    grid-template:
      'menu' auto 'header' auto 'banner' auto 'stage' minmax(0, 1fr) 'footer' auto 'tools' auto
      / minmax(0, 1fr);
  }

  /* The board alone decides the width, and all else keeps to it. */
  .game > :not(.stage, .folded-bar) {
    contain: inline-size;
    min-width: 0;
  }

  .menu {
    grid-area: menu;
    margin-bottom: 4px;
  }

  .header {
    grid-area: header;
    height: var(--header);
    margin-bottom: 4px;
  }

  .banner-room {
    grid-area: banner;
    height: var(--banner);
  }

  .stage {
    grid-area: stage;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .footer {
    grid-area: footer;
    height: var(--status);
  }

  .tools {
    grid-area: tools;
    height: var(--tool);
  }

  /* A wide frame has two rows of controls: the menu around the header, and the tools beside the status line. */
  .frame[data-arrangement='wide'] {
    --status: calc(var(--tool) + 4px);
    --chrome: calc(38px + var(--header) + var(--banner) + var(--status));
  }

  [data-arrangement='wide'] .menu {
    grid-area: header;
    align-self: center;
  }

  [data-arrangement='wide'] .menu .button:not(.levels-button) {
    max-width: calc(34 * var(--px));
  }

  [data-arrangement='wide'] .header {
    justify-self: center;
    width: calc(256 * var(--px));
  }

  [data-arrangement='wide'].has-tools .tools {
    grid-area: footer;
    align-self: end;
    justify-content: start;
    width: min(50%, 27em);
  }

  [data-arrangement='wide'].has-tools .footer {
    margin-inline-start: min(50% + 8px, 30em);
  }

  [data-arrangement='wide'].has-tools :is(.status, .surface) {
    margin-inline-end: 0;
    text-align: end;
  }

  .frame[data-arrangement~='beside'] {
    --chrome: 34px;
    --narrowest: 160px;
  }

  [data-arrangement~='beside'] .game {
    grid-template:
      'stage .' 1fr 'stage menu' auto 'stage header' auto 'stage banner' auto
      'stage footer' minmax(var(--status), min(6em, 100svh - 260px))
      'stage tools' auto 'stage .' 1fr
      / minmax(0, 1fr) calc(216 * var(--px));
    column-gap: 8px;
  }

  [data-arrangement~='beside'] .footer {
    height: auto;
  }

  [data-arrangement='beside'].has-tools .tools {
    flex-wrap: wrap;
    align-content: start;
    height: calc(2 * var(--tool));
  }

  [data-arrangement='beside'] .tools.tools > .button:has(span) {
    min-width: max-content;
    max-width: 45%;
    flex-basis: 26%;
  }

  /* The menu and the tools are behind one button, and open over the board. */
  .frame[data-arrangement~='folded'] {
    --header: 38px;
  }

  .frame[data-arrangement='folded'] {
    --chrome: calc(38px + var(--header) + var(--banner) + var(--status));
  }

  .folded-bar {
    grid-area: tools;
  }

  [data-arrangement='folded'] .folded-bar {
    grid-area: header;
    place-self: center end;
    margin-bottom: 4px;
  }

  [data-arrangement='folded']:is(.has-menu, .has-tools) .header {
    margin-inline-end: calc(2 * var(--target) + 2px);
  }

  [data-arrangement~='folded'] :is(.menu, .tools) {
    grid-area: stage;
    z-index: 4;
    align-self: start;
    margin: 0;
    background: var(--background);
    box-shadow: 0 4px var(--background);
  }

  [data-arrangement~='folded'] .tools {
    margin-top: var(--menu);
  }

  [data-arrangement~='folded']:not(.is-unfolded) :is(.menu, .tools:not(.replay-bar)) {
    display: none;
  }

  @media (pointer: coarse) {
    .frame {
      --target: calc(38 * var(--px));
    }

    /* Sixteen cells of 21px then fit a phone of 360px, in a page with the usual margins. */
    @media (width < 420px) {
      .frame {
        padding-inline: 3px;
      }

      .game > :is(.menu, .header, .banner-room) {
        padding-inline: 4px;
      }
    }
  }
`;

/** In quirks mode, a percentage height inside an `auto` height is relative to the window. */
export const quirksStyles = css`
  :host {
    height: fit-content;
  }
`;
