import { css } from 'lit';

/**
 * The size of the board and of its cells. `clamp(0px, x * 99, y)` is `y` if `x` is positive, else 0.
 *
 * - `.field` asks for the width that the board would like, and can shrink to nothing.
 * - `.view` asks for the height that suits the width it got, within the window's.
 * - `.viewport` fits the cells to what it got in the end, which a host's box may decide.
 */
export const fieldStyles = css`
  .field {
    --roomy: 32px;
    --least: 24px;
    --panned: 24px;
    --panned-down: 24px;
    --scrollbar: 12px;
    --zoomed: initial;
    --chosen: initial;
    --fixed: var(--mine-sweeper-cell-size, var(--chosen));
    --room: max(100svh - var(--chrome), 120px);
    --ideal: clamp(24px, round(down, var(--room) / var(--rows), 1px), var(--roomy));
    --wanted: var(--fixed, var(--ideal));
    /* --widest and --tallest limit how many cells of a large board are in view, and so in the DOM. */
    --widest: calc(min(24px, var(--wanted)) * 80);
    --tallest: min(var(--mine-sweeper-max-height, 9999px), min(24px, var(--wanted)) * 45);
    --limit: min(var(--tallest), var(--mine-sweeper-max-height, var(--room)));
    --gutter: clamp(0px, (var(--rows) * var(--wanted) - var(--limit)) * 99, var(--scrollbar));
    contain: inline-size;
    contain-intrinsic-width: clamp(
      var(--narrowest),
      var(--widest-cols) * var(--wanted) + var(--gutter),
      var(--widest)
    );
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, var(--widest));
    justify-content: center;
    direction: ltr;
  }

  /* A tall board takes swipes up and down, so it leaves part of the window for scrolling the page. */
  .tall {
    --ideal: var(--roomy);
    --panned-down: var(--roomy);
    --limit: min(
      var(--tallest),
      var(--mine-sweeper-max-height, min(var(--room), max(70vh, 240px)))
    );
  }

  .view {
    --fit: round(down, (100% + 0.05px - var(--gutter)) / var(--cols), 1px);
    --natural: var(
      --fixed,
      min(
        var(--ideal),
        max(var(--fit), clamp(0px, (var(--least) - var(--fit)) * 99, var(--panned)))
      )
    );
    position: relative;
    min-height: 0;
    overflow: clip;
    max-height: var(--tallest);
  }

  /* Percentage padding is relative to the width, so this derives the height from the width.
     A board that pans across gets room for a scrollbar. */
  .view::before {
    content: '';
    display: block;
    padding-top: min(
      var(--rows) * var(--natural) +
        clamp(0px, (var(--cols) * var(--natural) - 100% - 0.05px) * 99, 16px),
      var(--limit)
    );
  }

  /* Only a box that is out of the flow has its final size when its container units are resolved. */
  .pane {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  /* Cells shrink to fit, down to 24px, or across to --least. Along a side that is too long even then, the board pans. */
  .viewport {
    --fit-x: round(
      down,
      (
          100cqw +
            0.05px - clamp(0px, (24px * var(--rows) - 100cqh - 0.05px) * 99, var(--scrollbar))
        ) /
        var(--cols),
      1px
    );
    --fit-y: round(
      down,
      (
          100cqh +
            0.05px - clamp(
              0px,
              (var(--least) * var(--cols) - 100cqw - 0.05px) * 99,
              var(--scrollbar)
            )
        ) /
        var(--rows),
      1px
    );
    --fitted: min(
      var(--roomy),
      max(var(--fit-x), clamp(0px, (var(--least) - var(--fit-x)) * 99, var(--panned))),
      max(var(--fit-y), clamp(0px, (24px - var(--fit-y)) * 99, var(--panned-down)))
    );
    --cell: var(--zoomed, var(--fixed, var(--fitted)));
    display: grid;
    width: 100cqw;
    height: 100cqh;
    overflow: auto;
    overflow-anchor: none;
    outline: none;
    scrollbar-width: thin;
    scroll-padding: 36px;
    touch-action: pan-x pan-y;
  }

  .board,
  .effects {
    grid-area: 1 / 1;
    contain: strict;
    width: calc(var(--cell) * var(--cols));
    height: calc(var(--cell) * var(--rows));
    margin: auto;
  }

  .field.contain {
    --fixed: initial;
    --widest: 99999px;
    --tallest: var(--mine-sweeper-max-height, 99999px);
    --gutter: 0px;
  }

  .contain .view::before {
    padding-top: min(100% / var(--cols) * var(--rows), var(--limit));
  }

  /* Whole pixels keep the cells even, but would waste much of the box where cells are tiny. */
  .contain .viewport {
    --exact: min((100cqw + 0.01px) / var(--cols), (100cqh + 0.01px) / var(--rows));
    --fitted: round(down, var(--exact), clamp(0.03125px, (var(--exact) - 16px) * 999, 1px));
  }

  @media (pointer: coarse) {
    .field {
      /* A small board fills the width of a phone. */
      --roomy: clamp(36px, 396px / var(--cols), 44px);
      --least: 21px;
      --panned: 30px;
      --scrollbar: 0px;
    }

    .viewport {
      scrollbar-width: none;
    }
  }
`;
