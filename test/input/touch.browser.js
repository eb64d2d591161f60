import { expect } from '@open-wc/testing';
import { stopClock } from '../support/clock.js';
import {
  browserName,
  centreOf,
  mouse,
  needsChromium,
  pen,
  setViewport,
  touch,
} from '../support/input.js';
import {
  cellSize,
  clicksOf,
  createGame,
  createTouchGame,
  FIELD,
  movesOf,
  PHONE,
  placeAt,
  placesOf,
} from '../support/playing.js';
import { boardText, part, parts, until } from '../support/widget.js';

/** Holds a finger or a pen on a cell until that has made a move. */
async function hold(game, row, col, device = touch) {
  const before = movesOf(game).length;
  await device.down(game.at(row, col));
  await until(() => movesOf(game).length > before);
  await device.up();
}

describe('touch', () => {
  afterEach(() => delete navigator.vibrate);

  it('wins a game by touch alone at 360×640', async () => {
    await setViewport({ ...PHONE, mobile: browserName === 'chromium' });
    const game = await createTouchGame();
    await touch.tap(game.at(3, 5));
    await hold(game, 1, 2);
    await touch.tap(game.at(0, 3));
    await touch.tap(game.at(0, 2));
    await touch.tap(game.at(3, 0));
    await touch.tap(game.at(1, 0));
    expect(boardText(game)).to.equal('F21100/23F100/F21100/110000');
    expect(game.status).to.equal('won');
    expect(movesOf(game)).to.include.members(['reveal 3,5', 'mark 1,2', 'chord 0,3']);
  });

  it('chords on a tap under classic chording too', async () => {
    const game = await createTouchGame({ layout: '*o./.../..*', chording: 'classic' });
    game.mark(0, 0);
    await touch.tap(game.at(0, 1));
    expect(clicksOf(game)).to.eql({ left: 0, right: 1, chord: 1 });
    expect(game.cellAt(1, 1).state).to.equal('open');
  });

  it('shows the progress of a hold, and vibrates when it marks', async () => {
    const game = await createTouchGame();
    const vibrations = [];
    navigator.vibrate = (ms) => vibrations.push(ms);
    await touch.tap(game.at(0, 1));
    let seen;
    game.addEventListener('pointerdown', async () => {
      await game.updateComplete;
      const [ring] = game.at(0, 0).getAnimations({ subtree: true });
      seen = [placesOf(game, 'holding'), ring.effect.getTiming().duration];
    });
    await hold(game, 0, 0);
    expect(seen).to.eql([['0,0'], 1000]);
    expect(placesOf(game, 'holding')).to.eql([]);
    expect(vibrations).to.have.length(1);
  });

  it('takes a long press for a hold even when a busy page kept its timer from running', async () => {
    const game = await createGame({ layout: FIELD, settings: { holdMs: 150 } });
    const finger = { pointerType: 'touch', isPrimary: true, bubbles: true };
    const clock = stopClock();
    game.at(0, 0).dispatchEvent(new PointerEvent('pointerdown', finger));
    clock.stall(160);
    game.at(0, 0).dispatchEvent(new PointerEvent('pointerup', finger));
    expect(movesOf(game)).to.eql(['mark 0,0']);
  });

  it('swaps tap and hold in flag mode', async () => {
    const game = await createTouchGame();
    await touch.tap(part(game, 'flag-mode-button'));
    await until(() => part(game, 'flag-mode-button').ariaPressed === 'true');
    await touch.tap(game.at(1, 1));
    await touch.tap(game.at(0, 0));
    await hold(game, 0, 1);
    expect(movesOf(game)).to.eql(['reveal 1,1', 'mark 0,0', 'reveal 0,1']);
  });

  it('leaves flag mode when the host takes its button away', async () => {
    const game = await createTouchGame();
    await mouse.click(part(game, 'flag-mode-button'));
    game.controls = 'none';
    await game.updateComplete;
    await touch.tap(game.at(0, 1));
    expect(movesOf(game)).to.eql(['reveal 0,1']);
  });

  it('takes turns with the mouse on the same device', async () => {
    const game = await createTouchGame();
    await touch.tap(game.at(0, 1));
    await mouse.click(game.at(1, 1));
    await touch.tap(game.at(2, 1));
    await mouse.click(game.at(0, 0), { button: 'right' });
    expect(movesOf(game)).to.eql(['reveal 0,1', 'reveal 1,1', 'reveal 2,1', 'mark 0,0']);
    expect(clicksOf(game)).to.eql({ left: 3, right: 1, chord: 0 });
  });

  it('reveals with the tip of a pen, and marks with a hold or the barrel button', async function () {
    needsChromium(this);
    const game = await createTouchGame();
    await pen.tap(game.at(0, 1));
    await pen.tap(game.at(0, 0), 'right');
    await hold(game, 2, 0, pen);
    await pen.down(game.at(1, 1));
    await pen.move({ x: 700, y: 500 });
    await pen.up();
    expect(movesOf(game)).to.eql(['reveal 0,1', 'mark 0,0', 'mark 2,0']);
    expect(clicksOf(game)).to.eql({ left: 1, right: 2, chord: 0 });
  });
});

describe('zoom', () => {
  it('follows a pinch, around the cell between the fingers', async () => {
    const game = await createTouchGame({
      level: 'expert',
      parent: '<div style="width:320px"></div>',
    });
    const centre = centreOf(game.at(6, 6));
    const before = cellSize(game);
    await touch.pinch(centre, { from: 80, to: 160 });
    expect(cellSize(game)).to.be.closeTo(2 * before, 2);
    expect(placeAt(game, centre)).to.equal('6,6');
    await touch.pinch(centre, { from: 200, to: 40 });
    expect(cellSize(game)).to.be.below(15);
    expect(game.events.types()).to.eql([]);
  });

  it('has buttons only where the board does not fit, and stops at 72 px and at the whole board', async () => {
    const game = await createGame({ level: 'beginner', parent: '<div style="width:320px"></div>' });
    expect(part(game, 'zoom-in-button')).to.equal(null);
    game.level = 'expert';
    await until(() => part(game, 'zoom-in-button'));
    for (const [name, limit] of [
      ['zoom-in-button', 72],
      ['zoom-out-button', 10],
    ]) {
      for (let step = 0; step < 10; step++) await mouse.click(part(game, name));
      expect(cellSize(game)).to.equal(limit);
      expect(game.offsetWidth).to.be.at.most(320);
    }
  });

  it('returns to a host’s small cells, and goes on until the whole board shows', async () => {
    const parent = '<div style="width:320px; --mine-sweeper-cell-size:16px"></div>';
    const game = await createGame({ level: 'expert', parent });
    await until(() => part(game, 'zoom-in-button'));
    for (const name of ['in', 'in', 'in', 'out', 'out', 'out']) {
      await mouse.click(part(game, `zoom-${name}-button`));
    }
    expect(cellSize(game)).to.equal(16);
    for (let presses = 0; presses < 4; presses++) await mouse.click(part(game, 'zoom-out-button'));
    expect(parts(game, 'edge')).to.eql([]);
  });

  it('leaves a pinch to the page where `controls` has no zoom', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const game = await createTouchGame({ layout: FIELD, controls: 'none' });
    const before = cellSize(game);
    await touch.pinch(centreOf(game.at(2, 3)), { from: 40, to: 200 });
    await until(() => visualViewport.scale > 1);
    expect(cellSize(game)).to.equal(before);
  });

  it('fills the width of a phone with Beginner, and fits small boards', async function () {
    needsChromium(this);
    await setViewport({ ...PHONE, width: 375 });
    const game = await createGame({ rows: 9, cols: 9 });
    expect(cellSize(game)).to.equal(39);
    game.cols = 13;
    await game.updateComplete;
    const viewport = part(game, 'viewport');
    expect(cellSize(game)).to.be.within(24, 36);
    expect(viewport.scrollWidth).to.equal(viewport.clientWidth);
  });
});
