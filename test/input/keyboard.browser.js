import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../support/input.js';
import {
  cellSize,
  clicksOf,
  createGame,
  FIELD,
  focusOf,
  isInView,
  movesOf,
  overhear,
} from '../support/playing.js';
import { announcement, boardText, part, parts, until } from '../support/widget.js';

const HUGE = { rows: 1000, cols: 1000, mines: 150_000 };

async function createFocusedGame(attributes) {
  const game = await createGame(attributes);
  game.at(0, 0).focus();
  return game;
}

describe('the keyboard', () => {
  afterEach(() => scrollTo(0, 0));

  it('wins a game by key presses alone', async () => {
    const game = await createGame({ layout: FIELD, parent: '<div><input /></div>' });
    game.previousElementSibling.focus();
    for (let tabs = 0; tabs < 9 && focusOf(game) !== '0,0'; tabs++) await keyboard.press('Tab');
    await keyboard.press('Control+End', 'Enter');
    await keyboard.press('ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'f');
    await keyboard.press('ArrowUp', 'Space', 'Space');
    await keyboard.press('Home', 'ArrowDown', 'Enter', 'PageDown', 'Enter');
    expect(boardText(game)).to.equal('F21100/23F100/F21100/110000');
    expect(game.status).to.equal('won');
    expect(clicksOf(game)).to.eql({ left: 4, right: 1, chord: 1 });
  });

  it('has one tab stop, which remembers its cell', async () => {
    const game = await createFocusedGame({
      level: 'expert',
      parent: '<div style="width:320px"></div>',
    });
    await keyboard.press('ArrowDown', 'ArrowRight', 'Tab');
    expect(focusOf(game)).to.equal('Flag mode');
    await keyboard.press('Shift+Tab');
    expect(focusOf(game)).to.equal('1,1');
    await keyboard.press('Shift+Tab');
    expect(focusOf(game)).to.equal('New game');
    expect(parts(game, 'cell').filter(({ tabIndex }) => !tabIndex)).to.have.length(1);
  });

  it('keeps a plain focus ring in view all over 1000×1000', async () => {
    const game = await createFocusedGame(HUGE);
    for (const [key, place] of [
      ['End', '0,999'],
      ['PageDown', '10,999'],
      ['PageDown', '20,999'],
      ['Home', '20,0'],
      ['Control+End', '999,999'],
      ['ArrowLeft', '999,998'],
      ['PageUp', '989,998'],
      ['ArrowUp', '988,998'],
      ['Control+Home', '0,0'],
    ]) {
      await keyboard.press(key);
      const focused = game.shadowRoot.activeElement;
      expect(focusOf(game), key).to.equal(place);
      expect(isInView(game, focused), key).to.equal(true);
      expect(parseFloat(getComputedStyle(focused).outlineWidth)).to.be.at.least(2);
    }
  });

  it('goes on from the cell that the mouse clicked', async () => {
    const game = await createGame();
    await mouse.click(game.at(1, 1));
    await keyboard.press('ArrowRight', 'f');
    expect(movesOf(game)).to.eql(['reveal 1,1', 'mark 1,2']);
  });

  it('makes one move of a held key, but travels on with one', async () => {
    const game = await createFocusedGame({ layout: '*o*o*o*.' });
    for (const key of ['f', 'j']) {
      await keyboard.down(key);
      await keyboard.down(key);
      await keyboard.up(key);
    }
    expect(movesOf(game)).to.eql(['mark 0,0']);
    expect(focusOf(game)).to.equal('0,4');
  });

  it('goes to the next and previous covered cell beside a number', async () => {
    const game = await createFocusedGame();
    await keyboard.press('j');
    expect(announcement(game)).to.equal('No covered cell touches a number');
    game.reveal(3, 0);
    const visited = [];
    for (const key of 'jjjjk') {
      await keyboard.press(key);
      visited.push(focusOf(game));
    }
    expect(visited).to.eql(['2,0', '2,1', '3,1', '2,0', '3,1']);
  });

  it('zooms, and keeps the cell in focus in view', async () => {
    const game = await createFocusedGame({ level: 'expert' });
    const before = cellSize(game);
    await keyboard.press('+', '+');
    expect(cellSize(game)).to.be.above(before * 1.5);
    expect(isInView(game, game.at(0, 0))).to.equal(true);
    await keyboard.press('-', '-');
    expect(cellSize(game)).to.equal(before);
  });

  it('undoes, shows probabilities, hints and starts a new game', async () => {
    const game = await createFocusedGame();
    await keyboard.press('Enter', 'u', 'F2', 'n', 'o');
    expect(game.events.types().slice(3)).to.eql(['game-undo', 'game-reset', 'game-reset']);
    expect(game.showProbabilities).to.equal(true);
    await keyboard.press('Control+End', 'Enter', 'h');
    await until(() => game.shadowRoot.activeElement.part.contains('hint'));
  });

  it('has no key for a control that is left out, but always resumes', async () => {
    const game = await createFocusedGame({ layout: FIELD, controls: 'none' });
    const heard = overhear(game, 'keydown');
    await keyboard.press('ArrowRight', 'Enter', ...'npuoh+');
    expect(game.events.types()).to.eql(['game-start', 'game-move']);
    expect(heard.map(({ key }) => key).join('')).to.equal('npuoh+');
    for (const key of ['p', 'Enter']) {
      game.pause();
      await keyboard.press(key);
      expect(game.status).to.equal('playing');
    }
  });

  it('leaves keys alone outside the widget, and shortcuts inside it', async () => {
    const game = await createGame({ layout: FIELD, parent: '<div><input /></div>' });
    const input = game.previousElementSibling;
    input.focus();
    await keyboard.type('fn p');
    expect(input.value).to.equal('fn p');
    game.at(0, 0).focus();
    const heard = overhear(game, 'keydown');
    await keyboard.press('Control+a', 'Escape', 'x');
    expect(heard.map((event) => event.defaultPrevented)).to.eql([false, false, false, false]);
    expect(game.events.types()).to.eql([]);
  });

  it('does not scroll the page with the space bar or the arrows', async () => {
    const game = await createFocusedGame({
      layout: FIELD,
      parent: '<div style="height:3000px"></div>',
    });
    const heard = overhear(game, 'keydown');
    await keyboard.press('PageDown', 'ArrowDown', 'Space', 'End');
    expect(heard).to.eql([]);
    expect(scrollY).to.equal(0);
  });
});

describe('the focus', () => {
  it('goes to Resume on a pause, and back to its cell', async () => {
    const game = await createFocusedGame();
    await keyboard.press('ArrowRight', 'Enter', 'p');
    expect(focusOf(game)).to.equal('Resume');
    await keyboard.press('Space');
    expect(focusOf(game)).to.equal('0,1');
    expect(clicksOf(game)).to.eql({ left: 1, right: 0, chord: 0 });
  });

  it('goes into a panel, and back to its cell', async () => {
    const game = await createFocusedGame();
    await keyboard.press('ArrowRight', 'Enter', '?');
    await until(() => part(game, 'panel')?.contains(game.shadowRoot.activeElement));
    await keyboard.press('Escape');
    expect(focusOf(game)).to.equal('0,1');
    expect(game.status).to.equal('playing');
  });

  it('stays on the board when the game ends, restarts or changes size', async () => {
    const game = await createFocusedGame({ rows: 5, cols: 5, mines: 0 });
    await keyboard.press('Control+End', 'Enter');
    expect([game.status, focusOf(game)]).to.eql(['won', '4,4']);
    await keyboard.press('n');
    expect(focusOf(game)).to.equal('4,4');
    game.rows = 3;
    await game.updateComplete;
    expect(focusOf(game)).to.equal('0,0');
  });

  it('goes to the board when its button goes away', async () => {
    const game = await createGame();
    game.reveal(0, 0);
    (await until(() => part(game, 'retry-button'))).focus();
    await keyboard.press('Enter');
    expect([game.status, focusOf(game)]).to.eql(['ready', '0,0']);
  });

  it('never leaves the widget when keys go on after a long pan', async () => {
    const game = await createFocusedGame(HUGE);
    const departures = overhear(game, 'focusout');
    part(game, 'viewport').scrollTo(9000, 9000);
    await until(() => !game.at(1, 1));
    await keyboard.press('ArrowRight');
    expect(focusOf(game)).to.equal('0,1');
    expect(isInView(game, game.at(0, 1))).to.equal(true);
    expect(departures).to.have.length(0);
  });

  it('is never taken from the page', async () => {
    const game = await createGame({ layout: FIELD, parent: '<div><input /></div>' });
    const input = game.previousElementSibling;
    game.at(0, 0).focus();
    input.focus();
    for (const step of [
      () => game.reveal(3, 5),
      () => game.hint(),
      () => game.pause(),
      () => game.resume(),
      () => game.reveal(0, 0),
      () => (game.layout = 's.*'),
    ]) {
      await step();
      await game.updateComplete;
      expect(document.activeElement === input, String(step)).to.equal(true);
    }
  });
});
