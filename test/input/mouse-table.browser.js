import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../support/input.js';
import { clicksOf, createGame, FIELD, focusOf, movesOf, placesOf } from '../support/playing.js';
import { part, until } from '../support/widget.js';
import { buttons, OFF_BOARD, readyToChord } from './mouse-play.js';

describe('the mouse table', () => {
  it('presses on left down and reveals on left up', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 1));
    await mouse.down();
    expect(placesOf(game, 'pressed')).to.eql(['0,1']);
    expect(game.status).to.equal('ready');
    await mouse.up();
    expect(movesOf(game)).to.eql(['reveal 0,1']);
    expect(clicksOf(game)).to.eql({ left: 1, right: 0, chord: 0 });
  });

  it('cycles the mark on right down, and does nothing on right up', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 0));
    for (const state of ['flag', 'question', 'covered']) {
      await mouse.down('right');
      expect(game.cellAt(0, 0).state).to.equal(state);
      await mouse.up('right');
      expect(game.cellAt(0, 0).state).to.equal(state);
    }
    expect(clicksOf(game)).to.eql({ left: 0, right: 3, chord: 0 });
  });

  it('arms a chord and marks nothing when right joins left', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 1));
    await buttons('left down, right down, right up, left up');
    expect(movesOf(game)).to.eql([]);
    expect(clicksOf(game)).to.eql({ left: 0, right: 0, chord: 1 });
  });

  it('flags and chords in one sweep, with the right button held', async () => {
    const game = await readyToChord();
    game.mark(0, 2);
    game.mark(0, 2);
    await mouse.move(game.at(0, 2));
    await mouse.down('right');
    await mouse.move(game.at(0, 3));
    await buttons('left down, left up, right up');
    expect(movesOf(game).slice(2)).to.eql(['mark 0,2', 'chord 0,3']);
  });

  for (const [held, other] of [
    ['left', 'right'],
    ['right', 'left'],
  ]) {
    it(`keeps a held ${held} button live for another chord`, async () => {
      const game = await readyToChord({ chording: 'classic' });
      game.mark(2, 2);
      await buttons(`${held} down, ${other} down, ${other} up`);
      await mouse.move(game.at(1, 3));
      await buttons(`${other} down, ${other} up, ${held} up`);
      expect(movesOf(game)).to.eql(['mark 2,2', 'chord 0,3', 'chord 1,3']);
      expect(clicksOf(game)).to.eql({ left: 1, right: 2, chord: 2 });
    });
  }

  for (const [name, options] of [
    ['the middle button', { button: 'middle' }],
    ['Shift and a click', { modifiers: ['Shift'] }],
  ]) {
    it(`chords with ${name}`, async () => {
      const game = await readyToChord({ chording: 'classic' });
      await mouse.click(game.at(0, 3), options);
      expect(movesOf(game)).to.eql(['chord 0,3']);
    });
  }

  it('marks with Ctrl and a click, and opens nothing', async () => {
    const game = await createGame({ layout: FIELD, 'question-marks': 'off' });
    await mouse.click(game.at(0, 1), { modifiers: ['Control'] });
    await mouse.click(game.at(0, 1), { modifiers: ['Control'] });
    expect(movesOf(game)).to.eql(['mark 0,1', 'mark 0,1']);
    expect(game.cellAt(0, 1).state).to.equal('covered');
  });

  it('chords on a plain click, unless chording is classic', async () => {
    const game = await readyToChord({ chording: 'classic' });
    await mouse.click(game.at(0, 3));
    expect(movesOf(game)).to.eql([]);
    game.chording = 'click';
    await mouse.click(game.at(0, 3));
    expect(movesOf(game)).to.eql(['chord 0,3']);
  });

  it('counts both clicks of a double click, and selects no text', async () => {
    const game = await createGame({ layout: FIELD, chording: 'classic' });
    await mouse.click(game.at(0, 1), { count: 2 });
    expect(clicksOf(game)).to.eql({ left: 2, right: 0, chord: 0 });
    expect(String(getSelection())).to.equal('');
  });

  it('changes no cell on a release off the board, but counts the click', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 1));
    await mouse.down();
    await mouse.move(OFF_BOARD);
    await mouse.up();
    await mouse.move(game.at(0, 1));
    expect(movesOf(game)).to.eql([]);
    expect(placesOf(game, 'pressed')).to.eql([]);
    expect(game.stats.left).to.equal(1);
  });

  it('starts no new game on a release over the face', async () => {
    const game = await readyToChord();
    await mouse.down();
    await mouse.move(part(game, 'face'));
    await mouse.up();
    expect(game.events.types()).to.eql([]);
  });

  it('ignores a press that began elsewhere on the page', async () => {
    const game = await createGame();
    await mouse.move(OFF_BOARD);
    await mouse.down();
    await mouse.move(game.at(0, 1));
    await mouse.up();
    expect(clicksOf(game)).to.eql({ left: 0, right: 0, chord: 0 });
  });

  it('drops a press that a new game interrupts, however long it is held', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 1));
    await mouse.down();
    await keyboard.press('n');
    const pressedAt = performance.now();
    await until(() => performance.now() > pressedAt + 600);
    await mouse.up();
    expect(game.events.types()).to.eql(['game-reset']);
  });

  it('marks with a click in flag mode, once a cell is open', async () => {
    const game = await createGame();
    await mouse.click(part(game, 'flag-mode-button'));
    await mouse.click(game.at(0, 1));
    await mouse.click(game.at(0, 0));
    expect(movesOf(game)).to.eql(['reveal 0,1', 'mark 0,0']);
  });

  it('plays a click on the very corner of a cell, and leaves the keys working', async () => {
    const game = await createGame();
    const { left, top } = game.at(1, 1).getBoundingClientRect();
    await mouse.click({ x: Math.ceil(left), y: Math.ceil(top) });
    expect(movesOf(game)).to.eql(['reveal 1,1']);
    await keyboard.press('Control+End');
    expect(focusOf(game)).to.equal('3,5');
  });
});
