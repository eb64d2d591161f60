/*
 * Each runs in its page. `create` adds a board, `cell` finds one of its cells, and `countOpen`
 * proves that a click did its work.
 */
export const CONTENDERS = {
  ours: {
    create: ({ rows, cols, mines, layout }) => {
      const widget = document.createElement('mine-sweeper');
      for (const [name, value] of Object.entries(layout ? { layout } : { rows, cols, mines })) {
        widget.setAttribute(name, value);
      }
      widget.addEventListener(
        'game-move',
        ({ detail }) => (widget.opened = (widget.opened ?? 0) + detail.opened),
      );
      document.body.append(widget);
    },
    cell: ({ row, col }) =>
      document.body.firstChild.shadowRoot.querySelector(
        `[aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`,
      ),
    countOpen: () => document.body.firstChild.opened,
  },

  peer: {
    create: async ({ rows, cols, mines, places }) => {
      const widget = document.createElement('minesweeper-game');
      for (const [name, value] of Object.entries({ rows, columns: cols, bombs: mines })) {
        widget.setAttribute(name, value);
      }
      // A frame of a large board takes so long that a press would count as a long one.
      widget.longPressThreshold = 0;
      // It draws its mines from Math.random, which is how it is given the same layout.
      const { random } = Math;
      let drawn = 0;
      if (places) Math.random = () => (places[drawn++ % mines] + 0.5) / (rows * cols);
      document.body.append(widget);
      await widget.updateComplete;
      Math.random = random;
    },
    cell: ({ row, col }) =>
      document.body.firstChild.shadowRoot.querySelector(
        `[data-row="${row}"][data-column="${col}"]`,
      ),
    countOpen: () =>
      document.body.firstChild.engine.board.revealedFields.flat().filter(Boolean).length,
  },

  /** The same number of bare `div`s, which a click gives another colour. */
  floor: {
    create: ({ rows, cols, opened }) => {
      const board = document.createElement('div');
      board.attachShadow({ mode: 'open' }).innerHTML = `<style>
        :host { display: grid; grid-template-columns: repeat(${cols}, 32px); grid-auto-rows: 32px; }
        div { background: grey; }
        .open { background: white; }
      </style>`;
      const cells = Array.from({ length: rows * cols }, () => document.createElement('div'));
      board.shadowRoot.append(...cells);
      board.cols = cols;
      board.onclick = (event) => {
        const targets = opened ? cells.slice(0, opened) : [event.composedPath()[0]];
        for (const cell of targets) cell.className = 'open';
      };
      document.body.append(board);
    },
    cell: ({ row, col }) =>
      document.body.firstChild.shadowRoot.children[1 + row * document.body.firstChild.cols + col],
    countOpen: () => document.body.firstChild.shadowRoot.querySelectorAll('.open').length,
  },
};

/** Moves the mouse over a cell. */
export async function pointAt(tab, name, place) {
  const cell = await tab.page.evaluateHandle(CONTENDERS[name].cell, place);
  await cell.hover();
  await cell.dispose();
}
