import { expect } from '@open-wc/testing';
import { accessibilityNodes, keyboard, needsChromium } from '../support/input.js';
import { createGame, FIELD, focusOf, movesOf } from '../support/playing.js';
import { announcement, part, parts, until } from '../support/widget.js';

const textOf = (node) =>
  node.role === 'StaticText' ? node.name : (node.children ?? []).map(textOf).join('');

/** All that a screen reader is given: the names of the cells, the one in focus, and the status. */
async function listen() {
  const nodes = await accessibilityNodes();
  const ofRole = (role) => nodes.filter((node) => node.role === role);
  const rows = ofRole('row').map(({ children }) => children);
  const cells = rows.flatMap((row, y) =>
    row.map(({ name, focused }, x) => ({ name, focused, x, y })),
  );
  return { nodes, ofRole, cells, status: textOf(ofRole('status')[0]).trim() };
}

/** A move that one number proves: a chord where its flags are complete, else a flag. */
function deduce(cells) {
  for (const cell of cells.filter(({ name }) => Number(name))) {
    const around = cells.filter(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 2);
    const covered = around.filter(({ name }) => name === 'covered');
    const missing = cell.name - around.filter(({ name }) => name === 'flag').length;
    if (covered.length && !missing) return [cell, 'Enter'];
    if (covered.length && covered.length === missing) return [covered[0], 'f'];
  }
  throw new Error('No move is proved.');
}

function arrows(from, to) {
  const run = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
  return [
    ...run(to.y - from.y, 'ArrowUp', 'ArrowDown'),
    ...run(to.x - from.x, 'ArrowLeft', 'ArrowRight'),
  ];
}

describe('a player without sight', () => {
  it('wins by reading only the accessibility tree and pressing keys', async function () {
    needsChromium(this);
    await createGame({ layout: 's..../...../..*../...../*...*' });
    for (let tabs = 0; tabs < 9 && !(await listen()).cells.some((cell) => cell.focused); tabs++) {
      await keyboard.press('Tab');
    }
    expect((await listen()).cells.find((cell) => cell.focused).name).to.equal(
      'covered, start here',
    );
    await keyboard.press('Enter');
    let heard = await listen();
    for (let moves = 0; moves < 25 && !heard.status.startsWith('You'); moves++) {
      expect(heard.status).to.match(/^\d+ cells? opened|^flag\. Mines left: \d$/);
      const [target, key] = deduce(heard.cells);
      await keyboard.press(
        ...arrows(
          heard.cells.find((cell) => cell.focused),
          target,
        ),
        key,
      );
      heard = await listen();
    }
    expect(heard.status).to.match(/^You won in [\d.]+ s\. New record!$/);
  });

  it('hears an answer to every key', async () => {
    const game = await createGame({ layout: FIELD, controls: 'new-game pause undo' });
    game.at(0, 0).focus();
    for (const [keys, answer] of [
      ['f', /^flag\. Mines left: 2$/],
      ['Enter', /^Nothing changed$/],
      ['ArrowRight Enter', /^1 cell opened\. 2$/],
      [
        'a',
        /^left: flag\. right: covered\. below left: covered\. below: covered\. below right: covered$/,
      ],
      ['Control+End Enter', /^16 cells opened$/],
      ['s', /^Row 4, column 6\. Mines left: 2\. Time: \d+ seconds?$/],
      ['p', /^Paused\. Press Enter to resume$/],
      ['p', /^Resumed$/],
      ['u', /^Move undone$/],
      ['Home ArrowUp Enter', /^You hit a mine after [\d.]+ s$/],
      ['s', /^Row 3, column 1\. Mines left: 2\. You hit a mine/],
      ['f', /^You hit a mine/],
      ['n', /^New game$/],
    ]) {
      await keyboard.press(...keys.split(' '));
      expect(announcement(game), keys).to.match(answer);
    }
  });

  it('hears the same answer twice, because the text still changes', async () => {
    const game = await createGame({ layout: '*o/.o' });
    game.mark(0, 0);
    game.at(1, 0).focus();
    const texts = [];
    for (const key of 'jj') {
      await keyboard.press(key);
      texts.push(game.shadowRoot.querySelector('[role=status]').textContent);
    }
    expect(texts[0]).not.to.equal(texts[1]);
    expect(texts.map((text) => text.trim())).to.eql(['Row 2, column 1', 'Row 2, column 1']);
  });

  it('still hears the loss when its review follows at once', async () => {
    const game = await createGame();
    game.reveal(3, 5);
    game.reveal(0, 0);
    await until(() => part(game, 'note'));
    expect(announcement(game)).to.match(/^You hit a mine.* Row 2, column 2 could not be a mine/);
  });

  it('is not told the time unasked, nor of a pause while reading elsewhere', async () => {
    const game = await createGame();
    game.reveal(0, 1);
    await until(() => game.events.of('game-time').length);
    await game.updateComplete;
    expect(announcement(game)).to.equal('1 cell opened. 2');
    expect(
      game.shadowRoot.querySelectorAll('[aria-live], [role=alert], [role=status]'),
    ).to.have.length(1);
    game.pause();
    await game.updateComplete;
    expect(announcement(game)).to.equal('');
  });

  it('finds a name on every control, and no cell while paused', async function () {
    needsChromium(this);
    const game = await createGame({ layout: FIELD, controls: 'all' });
    for (const step of ['reveal', 'pause', 'resume']) {
      game[step](step === 'reveal' ? 3 : undefined, 0);
      const { ofRole, cells } = await listen();
      const names = ofRole('button').map(({ name }) => name);
      expect(new Set(names).size).to.equal(game.shadowRoot.querySelectorAll('button').length);
      expect(names).not.to.include('');
      expect(cells).to.have.length(step === 'pause' ? 0 : 24);
    }
  });

  it('plays with the clicks that screen readers send, which have no point', async () => {
    const game = await createGame();
    const send = (target, type, buttons) => {
      const options = { bubbles: true, composed: true, pointerType: 'mouse', detail: 1, buttons };
      target.dispatchEvent(new PointerEvent(type, options));
    };
    game.at(0, 1).click();
    for (const [row, buttons] of [
      [1, 0],
      [2, 1],
    ]) {
      send(game.at(row, 1), 'pointerdown', buttons);
      send(game.at(row, 1), 'pointerup', 0);
      send(game.at(row, 1), 'click', 0);
    }
    expect(movesOf(game)).to.eql(['reveal 0,1', 'reveal 1,1', 'reveal 2,1']);
    expect(game.stats).to.include({ left: 3, chord: 0 });
  });
});

describe('known pitfalls of screen readers', () => {
  it('gives a cell’s state as its accessible name, in a real grid', async function () {
    needsChromium(this);
    const game = await createGame({ layout: '*.*.*../......o' });
    const names = async () =>
      (await listen()).cells
        .slice(0, 7)
        .map(({ name }) => name)
        .join();
    for (const col of [0, 1, 2, 2]) game.mark(0, col);
    game.reveal(0, 3);
    game.reveal(0, 6);
    expect(await names()).to.equal('flag,flag,question mark,2,covered,1,empty');
    game.reveal(0, 4);
    expect(await names()).to.equal('flag,wrong flag,mine,2,exploded mine,1,empty');
    const [grid] = (await listen()).ofRole('grid');
    expect(grid.name).to.equal('Minefield, 2 by 7');
    expect(grid.children.map(({ role }) => role)).to.eql(['row', 'row']);
    expect(grid.children[0].children.map(({ role }) => role)).to.eql(Array(7).fill('gridcell'));
  });

  it('has the status region, empty, from the start, and never replaces it', async () => {
    const game = await createGame();
    const region = game.shadowRoot.querySelector('[role=status]');
    expect(region.textContent).to.equal('');
    game.reveal(3, 5);
    await game.updateComplete;
    expect(region.isConnected && region.textContent).to.equal('16 cells opened');
  });

  it('keeps every cell focusable, after the game too', async () => {
    const game = await createGame();
    game.reveal(3, 5);
    game.reveal(0, 0);
    await game.updateComplete;
    for (const cell of parts(game, 'cell')) {
      cell.focus();
      expect(game.shadowRoot.activeElement === cell).to.equal(true);
    }
    await keyboard.press('ArrowUp');
    expect(focusOf(game)).to.equal('2,5');
  });

  it('reads all covered cells alike', async function () {
    needsChromium(this);
    const game = await createGame();
    game.reveal(0, 1);
    const covered = (await listen()).ofRole('gridcell').filter(({ name }) => name !== '2');
    // A description says where a cell is.
    const readings = covered.map((node) =>
      JSON.stringify({ ...node, backendNodeId: 0, description: undefined }),
    );
    expect(readings).to.have.length(23);
    expect([...new Set(readings)]).to.eql([readings[0]]);
  });
});
