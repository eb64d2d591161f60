/* A wide board stands upright on a phone, and nothing but the view knows. */
import { expect } from '@open-wc/testing';
import { decode } from '../../src/replay/decode.js';
import { bestMove } from '../../src/solver/index.js';
import { stopClock } from '../support/clock.js';
import { painted, keyboard, mouse, needsChromium, setViewport, touch } from '../support/input.js';
import { field, openPanel, press } from '../support/panels.js';
import {
  cellSize,
  createGame,
  createTouchGame,
  focusOf,
  isInView,
  movesOf,
  PHONE,
} from '../support/playing.js';
import { announcement, part, parts, until } from '../support/widget.js';

const drawnSize = (game) =>
  `${part(game, 'board').ariaRowCount}×${part(game, 'board').ariaColCount}`;
const hiddenSides = (game) => parts(game, 'edge').map(({ classList }) => classList[1]);

/** Where a cell of the host's shows, as its row and column on screen. */
function seenAt(game, row, col) {
  const { rows } = game.config;
  return Number(part(game, 'board').ariaRowCount) === rows ? [row, col] : [col, rows - 1 - row];
}

const cellOf = (game, row, col) => game.at(...seenAt(game, row, col));

describe('on an upright phone', () => {
  beforeEach(async function () {
    needsChromium(this);
    await setViewport(PHONE);
  });

  it('Expert stands upright, and it and Intermediate are whole across, with zoom', async () => {
    for (const [attributes, size] of [
      [{ level: 'expert' }, '30×16'],
      [{ level: 'intermediate' }, '16×16'],
    ]) {
      const game = await createGame(attributes);
      const { scrollWidth, clientWidth } = part(game, 'viewport');
      expect([drawnSize(game), cellSize(game), scrollWidth]).to.eql([size, 21, clientWidth]);
      await until(() => part(game, 'zoom-in-button'));
    }
  });

  it('Expert has larger cells upright under fit="contain"', async () => {
    const game = await createGame({ level: 'expert', fit: 'contain' });
    expect([drawnSize(game), cellSize(game) > 14]).to.eql(['30×16', true]);
  });

  it('a layout, a position and a fixed orientation stay as they are', async () => {
    const rows = (symbol) =>
      Array(4)
        .fill(`${'.'.repeat(29)}${symbol}`)
        .join('/');
    for (const attributes of [
      { layout: rows('*') },
      { position: rows('#') },
      { rows: 4, cols: 30, orientation: 'fixed' },
    ])
      expect(drawnSize(await createGame(attributes))).to.equal('4×30');
  });

  it('the player can keep the board lying, in mid-game too', async () => {
    const game = await createGame({ level: 'expert', seed: 'a' });
    game.reveal(2, 3);
    field(await openPanel(game, 'settings'), 'Turn the board').click();
    await press(game, 'close');
    expect([drawnSize(game), game.status, game.config.orientation]).to.eql([
      '16×30',
      'playing',
      'fixed',
    ]);
    expect(game.at(2, 3).part.contains('open')).to.equal(true);
  });

  it('a tap on the arrow at an edge pans, and opens no cell, however often it is tapped', async () => {
    const game = await createTouchGame({ level: 'expert', orientation: 'fixed' });
    const viewport = part(game, 'viewport');
    const { x, y, width, height } = (await until(() => part(game, 'edge'))).getBoundingClientRect();
    const arrow = { x: x + width / 2, y: y + height / 2 };
    const clock = stopClock();
    while (viewport.scrollLeft < viewport.scrollWidth - viewport.clientWidth - 1) {
      const ended = new Promise((resolve) => (viewport.onscrollend = resolve));
      await touch.tap(arrow);
      await ended;
      clock.advance(1000);
    }
    await touch.tap(arrow);
    clock.advance(2000);
    expect([movesOf(game), hiddenSides(game)]).to.eql([[], ['left']]);
  });

  it('turning the phone keeps the game, the place and the focus', async () => {
    const game = await createTouchGame({ level: 'expert', seed: 'a' });
    cellOf(game, 13, 28).scrollIntoView({ block: 'center' });
    await touch.tap(cellOf(game, 13, 28));
    for (const [viewport, size] of [
      [{ ...PHONE, width: 640, height: 360 }, '16×30'],
      [PHONE, '30×16'],
    ]) {
      await setViewport(viewport);
      await until(() => drawnSize(game) === size);
      const cell = cellOf(game, 13, 28);
      expect([isInView(game, cell), cell.part.contains('open'), game.status]).to.eql([
        true,
        true,
        'playing',
      ]);
      expect(focusOf(game)).to.equal(seenAt(game, 13, 28).join());
    }
    expect(game.events.types()).to.eql(['game-start', 'game-move']);
  });

  it('a place that was only panned to is kept too, on a board that does not turn', async () => {
    const game = await createGame({ level: 'expert', orientation: 'fixed' });
    // The view must have its first shape, and have heard of the pan, before it takes another.
    await painted();
    await painted();
    const viewport = part(game, 'viewport');
    await new Promise((resolve) => {
      viewport.addEventListener('scroll', resolve);
      viewport.scrollTo(9999, 0);
    });
    await until(() => hiddenSides(game).join() === 'left');
    await setViewport({ ...PHONE, width: 640, height: 360 });
    await until(() => isInView(game, game.at(8, 27)) && hiddenSides(game).includes('left'));
  });
});

describe('a turned board', () => {
  const BOARD = { rows: 5, cols: 12, mines: 9, seed: 'turned', 'no-guess': '', worker: 'off' };
  const parent = '<div style="width: 250px"></div>';
  const style = '--mine-sweeper-cell-size: 30px';

  const PLAYERS = {
    touch: (game, row, col) => touch.tap(cellOf(game, row, col)),
    async keys(game, row, col) {
      const [down, across] = seenAt(game, row, col);
      part(game, 'board').querySelector('[tabindex="0"]').focus();
      const arrows = [...Array(down).fill('ArrowDown'), ...Array(across).fill('ArrowRight')];
      await keyboard.press('Control+Home', ...arrows, 'Enter');
    },
  };

  async function playOut(attributes, open) {
    const game = await createTouchGame({ ...BOARD, ...attributes });
    const clock = stopClock();
    for (
      let move = { row: 1, col: 2 };
      game.status !== 'won';
      move = game.status === 'won' || bestMove(game.view)
    ) {
      await open(game, move.row, move.col);
      await until(() => game.cellAt(move.row, move.col).state === 'open');
      if (game.status !== 'won') clock.advance(700);
    }
    const result = {
      events: game.events,
      code: await game.save(),
      times: game.bestTimes.map(({ elapsedMs }) => elapsedMs),
    };
    const size = drawnSize(game);
    game.remove();
    return { size, result };
  }

  for (const [name, open] of Object.entries(PLAYERS)) {
    it(`is won by ${name}, with the events, the code and the best time of the unturned one`, async () => {
      await setViewport({ width: 800, height: 800 });
      const turned = await playOut({ parent, style }, open);
      const lying = await playOut({}, open);
      expect([turned.size, lying.size]).to.eql(['12×5', '5×12']);
      expect(decode(turned.result.code).moves.length).to.be.above(3);
      const [time] = turned.result.times;
      expect(lying.result.times).to.eql([time, time]);
      expect(turned.result.code).to.equal(lying.result.code);
      // Only the first of two equal times is a record.
      const plain = (events) =>
        JSON.stringify(events, (key, value) => (/best/i.test(key) ? 0 : value));
      expect(plain(turned.result.events)).to.equal(plain(lying.result.events));
    });
  }

  it('is spoken of as it is seen, while methods keep the host’s rows and columns', async () => {
    const game = await createGame({ ...BOARD, parent, style });
    expect(part(game, 'board').ariaLabel).to.equal('Minefield, 12 by 5');
    await mouse.click(game.at(2, 3));
    await until(() => movesOf(game).length);
    expect(movesOf(game)).to.eql(['reveal 1,2']);

    const { row, col, text } = await game.hint();
    expect(text).to.include(`Row ${col + 1}, column ${5 - row} is`);
    await keyboard.press('Control+Home', 'ArrowDown', 's');
    expect(announcement(game)).to.match(/^Row 2, column 1\./);
    await keyboard.press('a');
    expect(announcement(game))
      .to.include(`right: ${game.at(1, 1).ariaLabel.split(',')[0]}`)
      .and.not.include('left');

    const visited = [];
    await keyboard.press('Control+Home');
    for (let presses = 0; presses < 3; presses++) {
      await keyboard.press('j');
      visited.push(
        focusOf(game)
          .split(',')
          .reduce((down, across) => down * 5 + Number(across)),
      );
    }
    expect(visited).to.eql(visited.toSorted((a, b) => a - b));
  });

  it('shows the mouse of a replay where it was, whichever way the board then lies', async () => {
    const game = await createGame({ ...BOARD, 'no-guess': 'off', parent, style });
    await mouse.click(game.at(2, 3));
    await game.replay();
    for (const orientation of ['auto', 'fixed']) {
      game.orientation = orientation;
      game.seek(1e6);
      await until(
        () => part(game, 'path') && drawnSize(game) === (orientation === 'auto' ? '12×5' : '5×12'),
      );
      await game.updateComplete;
      const { left, top } = part(game, 'path').querySelector('.arrow').getBoundingClientRect();
      const cell = cellOf(game, 1, 2).getBoundingClientRect();
      expect(Math.hypot(left - cell.left - 15, top - cell.top - 15)).to.be.below(4);
    }
  });
});
