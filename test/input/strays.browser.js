/* Input that the player did not mean as a move. */
import { expect, oneEvent } from '@open-wc/testing';
import { stopClock } from '../support/clock.js';
import { centreOf, mouse, needsChromium, painted, setViewport, touch } from '../support/input.js';
import {
  createGame,
  createTouchGame,
  FIELD,
  movesOf,
  overhear,
  PHONE,
} from '../support/playing.js';
import { part, until } from '../support/widget.js';

const LONG_PAGE = '<div style="padding-top: 100px; height: 9000px"></div>';

let clock;
beforeEach(() => (clock = stopClock()));
afterEach(() => scrollTo(0, 0));

describe('no cell is played by', () => {
  it('a touch that stops the page, flicked from outside the board', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const game = await createTouchGame({
      layout: FIELD,
      parent: LONG_PAGE,
      style: 'position: sticky; top: 0',
    });
    await touch.swipe({ x: 100, y: 620 }, { x: 100, y: 470 });
    // However the browser coasts, the page is moving when the finger comes down.
    scrollBy(0, 150);
    await oneEvent(document, 'scroll');
    await touch.tap(game.at(0, 1));
    expect(movesOf(game)).to.eql([]);

    clock.advance(10_000);
    await until(async () => (await touch.tap(game.at(0, 1)), movesOf(game).length));
  });

  for (const order of ['first', 'second']) {
    it(`a finger on it that came ${order}, while another is elsewhere`, async function () {
      needsChromium(this);
      const game = await createGame({ layout: FIELD, settings: { holdMs: 500 } });
      const points = [game.at(0, 1), { x: 600, y: 500 }];
      for (const [finger, point] of (order === 'first' ? points : points.reverse()).entries()) {
        await touch.down(point, finger);
      }
      await painted();
      clock.advance(600);
      for (const finger of [0, 1]) await touch.up(finger);
      expect(movesOf(game)).to.eql([]);
    });
  }

  it('a pan of 20 px a second', async function () {
    needsChromium(this);
    const game = await createGame({ layout: FIELD });
    const { x, y } = centreOf(game.at(1, 1));
    await touch.down({ x, y });
    for (let pixels = 1; pixels <= 18; pixels++) {
      await touch.move({ x: x + pixels, y });
      await painted();
      clock.advance(50);
    }
    await touch.up();
    expect(movesOf(game)).to.eql([]);
  });

  it('a pen’s eraser', async () => {
    const game = await createGame();
    // No browser's automation can send this button.
    const eraser = { pointerType: 'pen', button: 5, isPrimary: true, bubbles: true };
    game.at(0, 1).dispatchEvent(new PointerEvent('pointerdown', { ...eraser, buttons: 32 }));
    game.at(0, 1).dispatchEvent(new PointerEvent('pointerup', eraser));
    expect(movesOf(game)).to.eql([]);
  });

  const doubles = {
    click: (point) => mouse.click(point, { count: 2 }),
    tap: (point) => touch.taps([point, { x: point.x + 6, y: point.y }]),
  };
  for (const [name, double] of Object.entries(doubles)) {
    it(`the second half of a double ${name} on Resume`, async () => {
      const game = await createTouchGame({ layout: '.*.../*****/.....' });
      game.reveal(0, 0);
      game.pause();
      await double(centreOf(await until(() => part(game, 'resume-button'))));
      expect([game.status, movesOf(game)]).to.eql(['playing', ['reveal 0,0']]);
    });
  }
});

it('a double click on Close does not press what appears beneath it', async () => {
  const game = await createGame();
  await mouse.click(part(game, 'stats-button'));
  const close = await until(() => part(game, 'close-button'));
  // A panel opens some time after its button is pressed, so the press itself is watched for.
  const clicks = overhear(game, 'click');
  await mouse.click(close, { count: 2 });
  await painted();
  expect(clicks.map(({ detail }) => detail)).to.eql([1]);
  expect(part(game, 'panel')).to.equal(null);
});

it('a double click on Undo takes back two moves', async () => {
  const game = await createGame();
  for (const col of [0, 1, 2]) game.mark(0, col);
  await game.updateComplete;
  await mouse.click(part(game, 'undo-button'), { count: 2 });
  expect(game.events.of('game-undo')).to.have.length(2);
});
