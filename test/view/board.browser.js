import { expect } from '@open-wc/testing';
import { centreOf, keyboard, mouse, painted, setViewport } from '../support/input.js';
import {
  cellSize,
  createGame,
  FIELD,
  focusOf,
  isInView,
  movesOf,
  placeOf,
  scrollToCell,
} from '../support/playing.js';
import { boardText, part, parts, until } from '../support/widget.js';

const HUGE = { rows: 1000, cols: 1000, mines: 150_000, seed: 'huge' };

/** The places of the cells that anything was written to while this ran. */
async function cellsWritten(game, action) {
  const records = [];
  const observer = new MutationObserver((more) => records.push(...more));
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(part(game, 'field'), everything);
  await action();
  await painted();
  observer.disconnect();
  return [...new Set(records.map(({ target }) => placeOf(target)))].sort();
}

/** Every cell in the DOM is in reading order, sits at its own place and shows its own state. */
function expectTrueToTheGame(game) {
  const board = part(game, 'board').getBoundingClientRect();
  const size = board.width / game.config.cols;
  let previous = -1;
  const wrong = parts(game, 'cell').filter((cell) => {
    const [row, col] = placeOf(cell).split(',').map(Number);
    const { left, top } = cell.getBoundingClientRect();
    const drift = Math.hypot(left - board.left - col * size, top - board.top - row * size);
    const { state, count } = game.cellAt(row, col);
    const isInOrder = previous < (previous = row * game.config.cols + col);
    const shows = cell.part.contains(state) && cell.textContent.trim() === String(count || '');
    return !isInOrder || drift > 0.5 || !shows;
  });
  expect(wrong.map(placeOf)).to.eql([]);
}

afterEach(() => scrollTo(0, 0));

describe('the board', () => {
  it('writes only the cells that changed', async () => {
    const game = await createGame();
    expect(await cellsWritten(game, () => game.reveal(0, 1))).to.eql(['0,1']);
    expect(await cellsWritten(game, () => game.mark(2, 0))).to.eql(['2,0']);
    expect(await cellsWritten(game, () => game.reveal(2, 0))).to.eql([]);
    const nextSecond = () => until(() => game.events.at(-1).type === 'game-time');
    expect(await cellsWritten(game, nextSecond)).to.eql([]);
    expect(await cellsWritten(game, () => game.newGame())).to.eql(['0,1', '2,0']);
  });

  it('holds the same markup whatever lies under the covered cells', async () => {
    const markup = async (layout) => {
      const game = await createGame({ layout });
      await mouse.click(game.at(0, 0));
      await mouse.click(game.at(2, 2), { button: 'right' });
      await mouse.move(game.at(2, 0));
      await mouse.down();
      const withoutClock = game.shadowRoot.innerHTML.replace(/readout clock.*?<\/div>/s, '');
      game.parentElement.remove();
      await mouse.up();
      return [withoutClock, JSON.stringify(game.stats), boardText(game)];
    };
    expect(await markup('.*../..../*.*.')).to.eql(await markup('...*/*.../...*'));
  });

  it('is independent of another on the page', async () => {
    const first = await createGame();
    const second = await createGame({
      layout: FIELD,
      parent: '<div style="position:fixed;top:0;left:400px"></div>',
    });
    await mouse.click(first.at(0, 1));
    await keyboard.press('ArrowLeft', 'f');
    await mouse.move(first.at(1, 1));
    await mouse.down();
    await mouse.move(second.at(1, 1));
    await mouse.up();
    expect(second.events.types()).to.eql([]);
    await mouse.click(second.at(0, 0));
    await keyboard.press('n');
    expect(second.events.types()).to.eql(['game-start', 'game-move', 'game-loss', 'game-reset']);
    expect(movesOf(first)).to.eql(['reveal 0,1', 'mark 0,0']);
    expect([first.status, first.minesLeft, second.minesLeft]).to.eql(['playing', 2, 3]);
  });

  for (const style of [
    'scale:0.6',
    'rotate:30deg; translate:150px 80px',
    'transform:perspective(500px) rotateY(35deg) scaleX(-1)',
    'zoom:1.35',
    'direction:rtl; writing-mode:vertical-rl',
  ]) {
    it(`opens the cell under the pointer with ${style}`, async () => {
      const game = await createGame({
        ...HUGE,
        parent: `<div style="width:340px; --mine-sweeper-max-height:200px; ${style}"></div>`,
      });
      const point = await scrollToCell(game, 700, 300);
      await mouse.move(game.at(699, 301));
      await mouse.down();
      await mouse.move(point);
      await mouse.up();
      expect(movesOf(game)).to.eql(['reveal 700,300']);
    });
  }
});

describe('boards of every size', () => {
  for (const [rows, cols, mines] of [
    [1, 1, 0],
    [1, 1000, 150],
    [1000, 1, 150],
    [20, 11, 30],
    [20, 20, 60],
    [1000, 1000, 150_000],
  ]) {
    it(`plays ${rows}×${cols} with ${mines} mines, at the far corner`, async () => {
      const game = await createGame({ rows, cols, mines, seed: 'sizes', orientation: 'fixed' });
      await mouse.click(await scrollToCell(game, rows - 1, cols - 1));
      expect(movesOf(game)).to.eql([`reveal ${rows - 1},${cols - 1}`]);
      expect(parts(game, 'cell').length).to.be.below(5000);
      expectTrueToTheGame(game);
    });
  }

  for (const mines of [1, 999_999]) {
    it(`neither freezes nor overflows the stack: 1000×1000 with ${mines} mines`, async () => {
      const game = await createGame({ ...HUGE, mines });
      await mouse.click(await scrollToCell(game, 999, 999));
      expect(game.events.of('game-move')[0]).to.include({
        row: 999,
        col: 999,
        opened: 1e6 - mines,
      });
      expect(game.status).to.equal('won');
      expectTrueToTheGame(game);
    });
  }
});

describe('a large board', () => {
  it('keeps the focused cell, and recycles the rest in reading order', async () => {
    const game = await createGame(HUGE);
    expect(part(game, 'board')).to.include({ ariaRowCount: '1000', ariaColCount: '1000' });
    await mouse.click(await scrollToCell(game, 500, 500));
    const focused = game.shadowRoot.activeElement;
    for (const place of [
      [503, 504],
      [500, 900],
      [0, 0],
      [999, 500],
      [498, 497],
    ]) {
      await scrollToCell(game, ...place);
      await painted();
      expect(game.shadowRoot.activeElement === focused).to.equal(true);
      expect(focusOf(game)).to.equal('500,500');
      expectTrueToTheGame(game);
    }
  });

  it('opens the cell now under the pointer when the board scrolled during the press', async () => {
    const game = await createGame(HUGE);
    const point = centreOf(game.at(2, 2));
    await mouse.move(point);
    await mouse.down();
    part(game, 'viewport').scrollTo(0, 100 * cellSize(game));
    await until(() => game.at(102, 2));
    await mouse.up();
    expect(movesOf(game)).to.eql(['reveal 102,2']);
  });

  it('fills its view when a hidden parent is shown', async () => {
    const game = await createGame({ ...HUGE, parent: '<div hidden></div>' });
    game.parentElement.hidden = false;
    await until(() => game.at(10, 20));
    // The frame is arranged for its new box in the next one.
    await painted();
    await painted();
    await mouse.click(game.at(10, 20));
    expect(movesOf(game)).to.eql(['reveal 10,20']);
  });

  it('starts another size at its first cell', async () => {
    const game = await createGame(HUGE);
    await scrollToCell(game, 900, 900);
    await painted();
    game.rows = 999;
    await game.updateComplete;
    expect(isInView(game, game.at(0, 0))).to.equal(true);
  });

  for (const style of ['', '--mine-sweeper-cell-size:8px', '--mine-sweeper-max-height:9000px']) {
    it(`fills its view with fewer than 5,000 cells on a huge screen, zoomed out ${style}`, async () => {
      await setViewport({ width: 3840, height: 2160 });
      const game = await createGame({
        ...HUGE,
        parent: `<div style="display:grid;${style}"></div>`,
      });
      game.at(0, 0).focus();
      await keyboard.press('-', '-');
      await scrollToCell(game, 500, 500);
      await painted();
      const cells = parts(game, 'cell');
      expect(cells.length).to.be.within(3000, 4999);
      const last = cells.at(-1).getBoundingClientRect();
      const view = part(game, 'viewport').getBoundingClientRect();
      expect(last.right >= view.right && last.bottom >= view.bottom).to.equal(true);
    });
  }
});
