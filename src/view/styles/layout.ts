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
    --target: 32px;
    --row: calc(var(--target) + 4px);
    --header: 44px;
    --footer: 76px;
    --menu: 0px;
    --banner: 0px;
    --tools: 0px;
    --result: 0px;
    --narrowest: 288px;
    --chrome: calc(
      42px + var(--menu) + var(--header) + var(--banner) + var(--tools) + var(--footer) +
        var(--result)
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
    font: 14px/1.3 var(--mine-sweeper-font, system-ui, sans-serif);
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
    --banner: 22px;
  }

  .frame.has-tools {
    --tools: var(--row);
  }

  .game {
    flex: 1;
    min-width: 0;
    min-height: 0;
    display: grid;
    grid-template:
      'menu' auto 'header' auto 'banner' auto 'stage' minmax(0, 1fr) 'tools' auto 'footer' auto
      / minmax(0, 1fr);
  }

  /* The board alone decides the width, and all else keeps to it. */
  .game > :not(.stage, .more-button) {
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
    height: 18px;
    margin-bottom: 4px;
    overflow: hidden auto;
    scrollbar-width: none;
  }

  .stage {
    grid-area: stage;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .tools {
    grid-area: tools;
    height: var(--target);
    margin-top: 4px;
  }

  .game > .footer {
    grid-area: footer;
    contain: size;
    contain-intrinsic-height: calc(var(--footer) + var(--result));
    margin-top: 4px;
    overflow: hidden auto;
    align-content: safe center;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  /* A wide frame has two rows of controls: the menu around the header, and the tools beside the messages. */
  .frame[data-arrangement~='wide'] {
    --footer: 58px;
    --chrome: calc(42px + var(--header) + var(--banner) + var(--footer) + var(--result));
  }

  [data-arrangement~='wide'] .menu {
    grid-area: header;
    align-self: center;
  }

  [data-arrangement~='wide'] .menu .button:not(.levels-button) {
    max-width: 34px;
  }

  [data-arrangement~='wide'] .header {
    justify-self: center;
    width: 256px;
  }

  [data-arrangement~='wide'].has-tools .tools {
    grid-area: footer;
    align-self: center;
    justify-content: start;
    width: clamp(296px, 38%, 350px);
  }

  [data-arrangement~='wide'].has-tools .footer {
    margin-inline-start: clamp(304px, 38% + 8px, 358px);
    text-align: end;
  }

  .frame[data-arrangement~='beside'] {
    --chrome: 34px;
    --narrowest: 120px;
    --footer: 56px;
  }

  [data-arrangement~='beside'] .game {
    grid-template:
      'stage menu' auto 'stage header' auto 'stage banner' auto 'stage tools' auto
      'stage footer' minmax(0, 1fr) / minmax(0, 1fr) 200px;
    column-gap: 8px;
  }

  [data-arrangement='beside'] .menu {
    flex-wrap: wrap;
  }

  [data-arrangement='beside'].has-tools .tools {
    flex-wrap: wrap;
    align-content: start;
    height: calc(2 * var(--target) + 2px);
  }

  [data-arrangement~='beside'] .banner-room {
    height: 36px;
  }

  /* The menu and the tools are behind one button, and open over the board. */
  .frame[data-arrangement~='folded'] {
    --header: 38px;
    --footer: 38px;
  }

  .frame[data-arrangement='folded'] {
    --chrome: calc(42px + var(--header) + var(--banner) + var(--footer) + var(--result));
  }

  [data-arrangement='folded'] .game {
    grid-template-rows: auto auto auto minmax(0, 1fr) auto clamp(42px, 22%, 84px);
  }

  [data-arrangement~='folded'] .game > .more-button {
    grid-area: header;
    place-self: center end;
    margin-bottom: 4px;
  }

  [data-arrangement~='folded']:is(.has-menu, .has-tools) .header {
    margin-inline-end: var(--row);
  }

  [data-arrangement~='folded'] :is(.menu, .tools) {
    grid-area: stage;
    z-index: 3;
    align-self: start;
    box-sizing: content-box;
    height: var(--target);
    margin: 0 -4px;
    padding: 0 4px 4px;
    background: var(--background);
    box-shadow: 0 1px var(--line);
  }

  [data-arrangement~='folded'] .tools {
    margin-top: var(--menu);
  }

  [data-arrangement~='folded']:not(.is-unfolded) :is(.menu, .tools:not(.replay-bar)) {
    display: none;
  }

  @media (pointer: coarse) {
    .frame {
      --target: 38px;
    }
  }
`;

/** In quirks mode, a percentage height inside an `auto` height is relative to the window. */
export const quirksStyles = css`
  :host {
    height: fit-content;
  }
`;
