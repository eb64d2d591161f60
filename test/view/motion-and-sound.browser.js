import { expect } from '@open-wc/testing';
import { emulateMedia, mouse, needsChromium } from '../support/input.js';
import { createGame, FIELD } from '../support/playing.js';
import { until } from '../support/widget.js';

/** The animations that a move starts. */
async function animationsOf(game, move) {
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  move();
  await game.updateComplete;
  return game.shadowRoot.getAnimations();
}

describe('motion', () => {
  const moves = (game) => [
    () => game.mark(0, 0),
    () => game.reveal(0, 1),
    () => game.reveal(0, 2),
    () => (game.newGame(), game.reveal(0, 1), game.reveal(0, 3)),
  ];

  it('is short for flagging, opening, losing and winning', async () => {
    const game = await createGame({ layout: '*.*.' });
    for (const move of moves(game)) {
      const animations = await animationsOf(game, move);
      const ends = animations.map(({ effect }) => effect.getComputedTiming().endTime);
      expect(Math.max(...ends), String(move)).to.be.within(1, 500);
    }
    expect(game.status).to.equal('won');
  });

  it('does not grow with the board, nor hold back the new look', async () => {
    const game = await createGame({ rows: 40, cols: 40, mines: 0 });
    const animations = await animationsOf(game, () => game.reveal(5, 5));
    expect(animations.length).to.be.within(1, 20);
    expect(game.at(5, 5).getAttribute('part')).to.equal('cell open count-0');
  });

  it('is left out for those who ask for less', async function () {
    needsChromium(this);
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await createGame({ layout: '*.*.' });
    for (const move of moves(game)) expect(await animationsOf(game, move)).to.have.length(0);
  });
});

describe('sound', () => {
  const { AudioContext, OscillatorNode } = window;
  let contexts = 0;
  let tones;

  beforeEach(() => {
    tones = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts++;
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      constructor(...given) {
        super(...given);
        const { frequency } = this;
        const setValueAtTime = frequency.setValueAtTime.bind(frequency);
        frequency.setValueAtTime = (pitch, time) =>
          tones.push(pitch) && setValueAtTime(pitch, time);
      }
    };
  });

  afterEach(() => {
    Object.assign(window, { AudioContext, OscillatorNode });
    delete navigator.userActivation;
  });

  /** The sound part has loaded once a click is heard. */
  async function createAudibleGame() {
    const game = await createGame({ layout: FIELD, sound: '' });
    await until(async () => {
      await mouse.click(game.at(0, 0), { button: 'right' });
      return tones.length;
    });
    game.newGame();
    tones.length = 0;
    return game;
  }

  it('gives each kind of move its own effect, from one context', async () => {
    const game = await createAudibleGame();
    const heard = (move) => (move(), tones.splice(0).join());
    const effects = [
      heard(() => game.mark(2, 0)),
      heard(() => game.reveal(0, 1)),
      heard(() => game.reveal(3, 5)),
      heard(() => game.reveal(0, 0)),
    ];
    game.layout = '*.';
    effects.push(heard(() => game.reveal(0, 1)));
    expect(effects).not.to.include('');
    expect(new Set(effects).size).to.equal(5);
    expect(contexts).to.equal(1);
  });

  it('starts nothing before a gesture', async () => {
    const game = await createAudibleGame();
    // The test runner's own calls into the page count as gestures.
    const value = { hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value, configurable: true });
    game.reveal(0, 1);
    expect(tones).to.eql([]);
  });

  it('is silent by default, and once switched off', async () => {
    const game = await createAudibleGame();
    game.sound = null;
    await mouse.click(game.at(0, 1));
    expect(game.status).to.equal('playing');
    expect(tones).to.eql([]);
  });
});
