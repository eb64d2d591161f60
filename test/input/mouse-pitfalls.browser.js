import { expect } from '@open-wc/testing';
import { centreOf, mouse } from '../support/input.js';
import { clicksOf, createGame, movesOf, overhear, placesOf } from '../support/playing.js';
import { boardText, part } from '../support/widget.js';
import { buttons, moodOf, OFF_BOARD, readyToChord } from './mouse-play.js';

describe('known pitfalls of the mouse', () => {
  it('loses no click made while moving: press on A, release on B, and only B opens', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 1));
    await mouse.down();
    await mouse.move(game.at(2, 1), { steps: 4 });
    await mouse.up();
    expect(boardText(game)).to.equal('######/######/#2####/######');
  });

  for (const press of ['left down, right down', 'right down, left down']) {
    for (const release of ['left up, right up', 'right up, left up']) {
      it(`chords once and leaves nothing pressed: ${press}, ${release}`, async () => {
        const game = await readyToChord({ chording: 'classic' });
        await buttons(`${press}, ${release}`);
        expect(movesOf(game)).to.eql(['chord 0,3']);
        expect(clicksOf(game)).to.eql({ left: 1, right: 1, chord: 1 });
        expect(placesOf(game, 'pressed')).to.eql([]);
        expect(moodOf(game)).to.equal('smile');
      });
    }
  }

  it('chords with a real second button, which sends no second pointerdown', async () => {
    const game = await readyToChord({ chording: 'classic' });
    const presses = overhear(game, 'pointerdown');
    await buttons('left down, right down, right up, left up');
    expect(presses.map(({ isTrusted }) => isTrusted)).to.eql([true]);
    expect(movesOf(game)).to.eql(['chord 0,3']);
  });

  it('opens no menu and begins no scrolling, on cells or between them', async () => {
    const game = await createGame();
    const menus = overhear(game, 'contextmenu');
    const presses = overhear(game, 'mousedown');
    const { left, top } = game.at(1, 1).getBoundingClientRect();
    const centre = centreOf(game.at(1, 1));
    const points = [centre, { x: left, y: top }, { x: left, y: centre.y }];
    for (const point of points) await mouse.click(point, { button: 'right' });
    for (const point of points) await mouse.click(point, { button: 'middle' });
    const stopped = [...menus, ...presses.filter(({ button }) => button === 1)];
    expect(stopped.map((event) => event.defaultPrevented)).to.eql(Array(6).fill(true));
  });

  it('opens nothing on a chord with too few flags', async () => {
    const game = await createGame();
    game.reveal(0, 1);
    game.mark(0, 0);
    await mouse.click(game.at(0, 1));
    await buttons('left down, right down, left up, right up');
    expect(boardText(game)).to.equal('F2####/######/######/######');
    expect(game.stats.chord).to.equal(2);
  });

  it('stores only ranked wins as best times, never a loss', async () => {
    const game = await createGame({ layout: '*.*.' });
    const click = async (...cols) => {
      for (const col of cols) await mouse.click(game.at(0, col));
    };
    await click(1, 0);
    await mouse.click(part(game, 'retry-button'));
    await click(1, 3);
    expect(game.status).to.equal('won');
    expect(game.bestTimes).to.eql([]);
    await mouse.click(part(game, 'face'));
    await click(1, 3);
    expect(game.bestTimes.map(({ elapsedMs }) => elapsedMs)).to.eql([game.elapsedMs]);
  });

  it('gives a win on the first click a time of zero', async () => {
    const game = await createGame({ layout: '.../.../..*' });
    await mouse.click(game.at(0, 0));
    expect(game.events.of('game-win')).to.have.length(1);
    expect(game.events.of('game-win')[0]).to.include({ elapsedMs: 0, bestMs: 0 });
    expect(part(game, 'summary').textContent).not.to.match(/NaN|∞|Infinity/);
  });

  it('draws a wrong flag as a crossed-out flag, not as a mine', async () => {
    const game = await createGame();
    await mouse.click(game.at(2, 0), { button: 'right' });
    await mouse.click(game.at(3, 3), { button: 'right' });
    await mouse.click(game.at(0, 0));
    expect(boardText(game)).to.equal('!#####/##*###/F#####/###X##');
    const shapes = (row, col) =>
      [...game.at(row, col).querySelectorAll('svg > *')].map(({ outerHTML }) => outerHTML);
    expect(shapes(3, 3).slice(0, -1)).to.eql(shapes(2, 0));
    expect(shapes(3, 3).at(-1)).to.contain('cross');
    expect(shapes(0, 0)).not.to.eql(shapes(1, 2));
  });
});

describe('the pressed look', () => {
  it('follows a drag, off the board and back', async () => {
    const game = await createGame();
    await mouse.move(game.at(0, 1));
    await mouse.down();
    for (const [point, pressed] of [
      [game.at(2, 3), ['2,3']],
      [OFF_BOARD, []],
      [game.at(3, 0), ['3,0']],
    ]) {
      await mouse.move(point);
      expect(placesOf(game, 'pressed')).to.eql(pressed);
    }
  });

  it('is the 3×3 of a chord, without flags and open cells', async () => {
    const game = await readyToChord({ chording: 'classic' });
    await buttons('left down, right down');
    expect(placesOf(game, 'pressed')).to.eql(['0,4', '1,2', '1,3', '1,4']);
    await mouse.move(game.at(3, 0));
    expect(placesOf(game, 'pressed')).to.eql(['2,0', '2,1', '3,0', '3,1']);
  });

  it('is gone once the game is over', async () => {
    const game = await createGame();
    game.reveal(0, 0);
    await mouse.move(game.at(3, 3));
    await mouse.down();
    expect(placesOf(game, 'pressed')).to.eql([]);
    expect(moodOf(game)).to.equal('lost');
  });
});

describe('the face', () => {
  it('smiles, tenses, wins, starts a new game and loses, each with its own picture', async () => {
    const game = await createGame({ layout: '*.*' });
    const seen = new Map();
    const look = (mood) => {
      expect(moodOf(game)).to.equal(mood);
      seen.set(mood, part(game, 'face').querySelector('path').getAttribute('d'));
    };
    look('smile');
    await mouse.move(game.at(0, 1));
    await mouse.down();
    look('tense');
    await mouse.up();
    look('won');
    await mouse.click(part(game, 'face'));
    look('smile');
    await mouse.click(game.at(0, 0));
    look('lost');
    expect(new Set(seen.values()).size).to.equal(4);
  });
});
