import { expect } from '@open-wc/testing';
import { stopClock } from '../support/clock.js';
import { mouse } from '../support/input.js';
import { boardText, createWidget, part } from '../support/widget.js';

// Two reveals win: (0, 0) opens the left side and (0, 4) is the last safe cell.
const BOARD = { layout: '...*./...**', controls: 'new-game pause undo' };
const BASE = { rows: 2, cols: 5, mines: 3 };

describe('events', () => {
  it('tell a won game in order, each once, as plain JSON', async () => {
    const widget = await createWidget(BOARD);
    widget.mark(1, 3);
    widget.reveal(0, 0);
    widget.reveal(0, 0);
    widget.reveal(0, 4);

    const { elapsedMs, stats } = widget;
    const events = widget.events.filter(({ type }) => type !== 'game-time');
    expect(JSON.parse(JSON.stringify(events))).to.deep.equal(events);
    expect(events.map(({ type }) => type)).to.deep.equal([
      'game-move',
      'game-start',
      'game-move',
      'game-move',
      'game-win',
    ]);
    expect(events[0]).to.deep.equal({
      type: 'game-move',
      ...BASE,
      elapsedMs: 0,
      action: 'mark',
      row: 1,
      col: 3,
      opened: 0,
      minesLeft: 2,
      state: 'flag',
    });
    expect(events[2]).to.include({ action: 'reveal', row: 0, col: 0, opened: 6 });
    expect(events[4]).to.deep.equal({
      type: 'game-win',
      ...BASE,
      elapsedMs,
      ranked: true,
      isBest: true,
      bestMs: elapsedMs,
      timeToBeat: null,
      guessing: 'luck',
      logic: 'any',
      day: null,
      stats,
    });
    expect(stats).to.include({
      bbbv: 2,
      bbbvSolved: 2,
      openings: 1,
      islands: 1,
      left: 3,
      right: 1,
      chord: 0,
      efficiency: 0.5,
    });
  });

  it('name the mine that a chord hit', async () => {
    const widget = await createWidget({ ...BOARD, layout: '*o./...' });
    widget.mark(0, 2);
    widget.chord(0, 1);
    expect(widget.events.of('game-loss')).to.have.length(1);
    expect(widget.events.at(-1)).to.include({ type: 'game-loss', row: 0, col: 0 });
    expect(boardText(widget)).to.equal('!1X/110');
  });

  it('bubble out of a shadow root', async () => {
    const widget = await createWidget(BOARD);
    widget.parentElement.attachShadow({ mode: 'closed' }).append(widget);
    let heard = 0;
    document.addEventListener('game-start', () => heard++, { once: true });
    widget.reveal(0, 0);
    expect(heard).to.equal(1);
  });

  it('fire after state and storage are up to date', async () => {
    const widget = await createWidget(BOARD);
    let seen;
    widget.addEventListener('game-win', () => {
      const isStored = Object.keys(localStorage).some((key) => key.includes(':best:'));
      seen = [widget.status, widget.matches(':state(won)'), widget.bestTimes.length, isStored];
    });
    widget.reveal(0, 0);
    widget.reveal(0, 4);
    expect(seen).to.deep.equal(['won', true, 1, true]);
  });

  it('keep their order when a listener makes a move', async () => {
    const widget = await createWidget(BOARD);
    widget.addEventListener('game-start', () => widget.reveal(0, 4));
    widget.reveal(0, 0);
    expect(widget.events.map(({ type, col }) => col ?? type)).to.deep.equal([
      'game-start',
      0,
      4,
      'game-win',
    ]);
  });

  it('count the seconds of play, and none while paused', async () => {
    const widget = await createWidget(BOARD);
    const clock = stopClock();
    widget.reveal(0, 0);
    clock.advance(2500);
    widget.pause();
    const { elapsedMs } = widget;
    const ticks = widget.events.of('game-time');
    clock.advance(1100);

    expect(ticks.slice(0, 2).map(({ seconds }) => seconds)).to.deep.equal([1, 2]);
    for (const tick of ticks) expect(tick.elapsedMs).to.be.at.least(tick.seconds * 1000);
    expect(widget.events.of('game-time')).to.deep.equal(ticks);
    expect(widget.elapsedMs).to.equal(elapsedMs);
  });
});

describe('moves', () => {
  it('throw a RangeError off the board', async () => {
    const widget = await createWidget(BOARD);
    for (const method of ['reveal', 'mark', 'chord', 'cellAt']) {
      for (const place of [[-1, 0], [2, 0], [0, 5], [0.5, 0], [NaN, 0], []]) {
        expect(() => widget[method](...place)).to.throw(RangeError);
      }
    }
    expect(widget.stats).to.include({ left: 0, right: 0, chord: 0 });
  });

  it('do nothing while paused or after the end', async () => {
    const widget = await createWidget(BOARD);
    widget.reveal(0, 0);
    widget.pause();
    expect([widget.reveal(0, 4), widget.mark(0, 4)]).to.deep.equal([false, false]);
    widget.resume();
    widget.reveal(0, 3);
    expect([widget.status, widget.reveal(0, 4), widget.pause()]).to.deep.equal([
      'lost',
      false,
      false,
    ]);
  });

  it('let the counter go negative', async () => {
    const widget = await createWidget(BOARD);
    for (let col = 0; col < 5; col++) widget.mark(0, col);
    await widget.updateComplete;
    expect(widget.minesLeft).to.equal(-2);
    expect(part(widget, 'counter').textContent.trim()).to.equal('-2');
  });

  it('tell nothing about covered cells until the end', async () => {
    const widget = await createWidget(BOARD);
    widget.reveal(0, 0);
    expect(widget.cellAt(0, 3)).to.deep.equal({ state: 'covered' });
    expect(widget.cellAt(0, 2)).to.deep.equal({ state: 'open', count: 2 });
    const hidden = {
      bbbv: null,
      bbbvSolved: null,
      openings: null,
      islands: null,
      bbbvPerSecond: null,
      efficiency: null,
    };
    expect(widget.stats).to.deep.equal({ ...hidden, left: 1, right: 0, chord: 0 });
  });
});

describe('the clock', () => {
  it('goes past 999 seconds', async () => {
    const widget = await createWidget(BOARD);
    widget.reveal(0, 0);
    const later = performance.now() + 1_234_000;
    performance.now = () => later;
    try {
      widget.pause();
    } finally {
      delete performance.now;
    }
    await widget.updateComplete;
    expect(part(widget, 'clock').textContent.trim()).to.equal('1,234');
  });
});

describe('pausing', () => {
  it('hides the board, and offers to resume whatever the controls are', async () => {
    const widget = await createWidget({ ...BOARD, controls: 'none' });
    expect(widget.pause()).to.equal(false);
    widget.reveal(0, 0);
    expect([widget.pause(), widget.pause()]).to.deep.equal([true, false]);
    await widget.updateComplete;
    expect(part(widget, 'board').checkVisibility({ visibilityProperty: true })).to.equal(false);
    await mouse.click(part(widget, 'resume-button'));
    expect(widget.events.types().slice(2)).to.deep.equal(['game-pause', 'game-resume']);
  });

  it('happens when the tab is hidden', async () => {
    const widget = await createWidget(BOARD);
    widget.reveal(0, 0);
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    expect(widget.status).to.equal('paused');
  });
});

describe('starting again', () => {
  it('by the face gives a new board', async () => {
    const widget = await createWidget({ level: 'intermediate' });
    widget.reveal(4, 4);
    const first = boardText(widget);
    await mouse.click(part(widget, 'face'));
    expect([widget.status, widget.elapsedMs, widget.events.at(-1).type]).to.deep.equal([
      'ready',
      0,
      'game-reset',
    ]);
    widget.reveal(4, 4);
    expect(boardText(widget)).not.to.equal(first);
  });

  it('by retry gives the same board', async () => {
    const widget = await createWidget({ level: 'intermediate', controls: 'new-game' });
    const lose = () => {
      widget.reveal(8, 8);
      for (let index = 0; widget.status === 'playing'; index++)
        widget.reveal(index >> 4, index & 15);
      return boardText(widget);
    };
    const first = lose();
    await widget.updateComplete;
    part(widget, 'retry-button').scrollIntoView();
    await mouse.click(part(widget, 'retry-button'));
    expect(widget.status).to.equal('ready');
    expect(lose()).to.equal(first);
  });
});
