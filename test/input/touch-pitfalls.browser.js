import { expect, oneEvent } from '@open-wc/testing';
import { stopClock } from '../support/clock.js';
import { centreOf, needsChromium, painted, setViewport, touch } from '../support/input.js';
import {
  clicksOf,
  createGame,
  createTouchGame,
  FIELD,
  isInView,
  movesOf,
  overhear,
  PHONE,
  placesOf,
} from '../support/playing.js';
import { boardText, part, until } from '../support/widget.js';

const NO_CLICKS = { left: 0, right: 0, chord: 0 };
const LONG_PAGE = '<div style="height:3000px"></div>';

let clock;

/** Lets the page take the input that has been sent, and then runs any hold timer that is pending. */
async function outlastHold() {
  await painted();
  clock.advance(1000);
}

/** Waits until the browser has ended a fling, and moves the clock past it. */
async function outlastFling(scroller) {
  const place = () => `${scroller.scrollLeft} ${scroller.scrollTop}`;
  for (let stillFrames = 0; stillFrames < 5;) {
    const before = place();
    await painted();
    stillFrames = place() === before ? stillFrames + 1 : 0;
  }
  clock.advance(10_000);
}

describe('known pitfalls of touch', () => {
  beforeEach(() => (clock = stopClock()));
  afterEach(() => {
    delete document.hidden;
    scrollTo(0, 0);
  });

  it('changes no cell on a pan or a pinch, however slow', async () => {
    const game = await createTouchGame({
      level: 'expert',
      parent: '<div style="width:320px"></div>',
    });
    await touch.down(game.at(3, 8));
    await touch.move(game.at(3, 4));
    await outlastHold();
    await touch.up();
    await touch.pinch(centreOf(part(game, 'viewport')), { from: 60, to: 120 });
    expect(clicksOf(game)).to.eql(NO_CLICKS);
  });

  const interruptions = {
    pointercancel: () => touch.cancel(),
    blur: () => dispatchEvent(new Event('blur')),
    hiding() {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`does not take switching apps for a long press: ${name} cancels it`, async function () {
      if (name === 'pointercancel') needsChromium(this);
      const game = await createTouchGame();
      const pressed = oneEvent(game, 'pointerdown');
      await Promise.all([touch.down(game.at(0, 1)), pressed.then(interrupt)]);
      await outlastHold();
      expect(placesOf(game, 'holding')).to.eql([]);
      if (name !== 'pointercancel') await touch.up();
      expect(clicksOf(game)).to.eql(NO_CLICKS);
    });
  }

  it('makes one mark of one hold when a click follows, and lifting opens nothing', async () => {
    const game = await createGame({ layout: FIELD, 'question-marks': 'off' });
    game.mark(0, 1);
    await touch.down(game.at(0, 1));
    await outlastHold();
    expect(game.cellAt(0, 1).state).to.equal('covered');
    await touch.up();
    await outlastHold();
    expect(clicksOf(game)).to.eql({ ...NO_CLICKS, right: 2 });
  });

  it('makes one mark of one hold when nothing follows', async function () {
    needsChromium(this);
    const game = await createGame();
    await touch.down(game.at(0, 1));
    await outlastHold();
    expect(game.cellAt(0, 1).state).to.equal('flag');
    await touch.cancel();
    expect(clicksOf(game)).to.eql({ ...NO_CLICKS, right: 1 });
  });

  it('makes one mark of one hold when contextmenu follows, as on Android', async function () {
    needsChromium(this);
    const game = await createGame();
    const menus = overhear(game, 'contextmenu');
    game.addEventListener('pointerdown', () => clock.advance(1000));
    await touch.longPressWithMenu(game.at(0, 1));
    expect(menus.map((event) => event.defaultPrevented)).to.eql([true]);
    expect(clicksOf(game)).to.eql({ ...NO_CLICKS, right: 1 });
  });

  it('scrolls the page on a swipe over a board that fits', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const game = await createTouchGame({ level: 'beginner', parent: LONG_PAGE });
    await touch.swipe(game.at(8, 4), game.at(2, 4));
    await until(() => scrollY > 100);
    expect(clicksOf(game)).to.eql(NO_CLICKS);
  });

  it('opens nothing under the finger that stops a coasting page', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const game = await createTouchGame({ level: 'beginner', parent: LONG_PAGE });
    await touch.swipe(game.at(8, 4), game.at(6, 4), { steps: 3 });
    // A real fling lasts an uncertain time, so its last step is sent by hand.
    const coast = () => document.dispatchEvent(new Event('scroll'));
    addEventListener('pointerdown', coast, { capture: true, once: true });
    await touch.tap(game.at(5, 5));
    expect(clicksOf(game)).to.eql(NO_CLICKS);
    await outlastFling(document.scrollingElement);
    await touch.tap(game.at(5, 5));
    expect(game.stats.left).to.equal(1);
  });

  it('scrolls Expert inside the widget at 320 px, to every column, under the header', async function () {
    needsChromium(this);
    await setViewport({ ...PHONE, width: 320 });
    const game = await createTouchGame({ level: 'expert', orientation: 'fixed' });
    const headerBox = () => part(game, 'header').getBoundingClientRect().toJSON();
    const header = headerBox();
    const { y } = centreOf(game.at(4, 0));
    for (let swipes = 0; swipes < 6 && !isInView(game, game.at(4, 29)); swipes++) {
      await touch.swipe({ x: 280, y }, { x: 30, y }, { steps: 4 });
    }
    await outlastFling(part(game, 'viewport'));
    await touch.tap(game.at(4, 29));
    expect(movesOf(game)).to.eql(['reveal 4,29']);
    expect(document.documentElement.scrollWidth).to.equal(320);
    expect(headerBox()).to.eql(header);
  });

  it('counts four taps 50 ms apart, and none zooms the page', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const game = await createTouchGame();
    const places = [
      [0, 1],
      [1, 1],
      [1, 0],
      [2, 1],
    ];
    await touch.taps(
      places.map((place) => game.at(...place)),
      { gapMs: 50 },
    );
    expect(boardText(game)).to.equal('#2####/23####/#2####/######');
    await touch.taps(Array(4).fill(game.at(1, 1)), { gapMs: 50 });
    expect(clicksOf(game)).to.eql({ left: 4, right: 0, chord: 4 });
    expect(visualViewport.scale).to.equal(1);
  });
});
