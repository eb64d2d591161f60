import { expect } from '@open-wc/testing';
import { verify } from '../../src/replay/index.js';
import { createWidget, until } from '../support/widget.js';
import { holdSolver, replace } from '../support/scenarios.js';

const BOARD = { layout: '...*./...**', worker: 'off' };
const saves = () => Object.keys(localStorage).filter((key) => key.includes(':save:'));

async function begin(attributes) {
  const widget = await createWidget({ ...BOARD, ...attributes });
  widget.reveal(0, 0);
  return widget;
}

describe('a call that waits for its part', () => {
  it('gives way to stopReplay', async () => {
    const widget = await begin();
    const started = widget.replay();
    widget.stopReplay();
    await started;
    expect(widget.status).to.equal('playing');
  });

  it('gives a hint after a pause dropped the one before', async () => {
    const widget = await begin({ worker: 'on' });
    const held = holdSolver();
    const dropped = widget.hint();
    await until(() => held.length);
    widget.pause();
    widget.resume();
    const given = widget.hint();
    held.release();
    expect(await given).to.include({ action: 'flag' });
    expect(await dropped).to.equal(null);
  });

  it('keeps its turn, whichever part comes first', async () => {
    const [watched, loaded] = [await begin(), await begin({ layout: '.*./.../...' })];
    const codes = [await watched.save(), await loaded.save()];
    const widget = await createWidget();
    await Promise.all([widget.replay(codes[0]), widget.load(codes[1])]);
    expect([widget.status, widget.config.rows]).to.deep.equal(['paused', 3]);
    await Promise.all([widget.load(codes[0]), widget.replay()]);
    expect([widget.status, widget.config.rows]).to.deep.equal(['replaying', 2]);
  });

  it('saves the game of the call when a code before it opens nothing', async () => {
    const widget = await begin();
    const refused = widget.load('bad').catch((error) => error.name);
    const code = widget.save();
    widget.newGame();
    expect([await refused, verify(await code).status]).to.eql(['CodeError', 'playing']);
  });

  it('saves the game that was loaded before the call, and not the one after', async () => {
    const [first, second] = [
      await begin({ layout: '.*./.../...' }),
      await begin({ layout: '.*.' }),
    ];
    const codes = [await first.save(), await second.save()];
    const widget = await createWidget();
    const [, code] = await Promise.all([
      widget.load(codes[0]),
      widget.save(),
      widget.load(codes[1]),
    ]);
    expect([verify(code).config.rows, widget.config.rows]).to.eql([3, 1]);
  });

  it('does so too where the first code takes more slices than the second', async () => {
    const long = await createWidget({ layout: '.*./.../...', storage: 'off' });
    for (let move = 0; move < 4_000; move++) long.mark(0, 0);
    const codes = [await long.save(), await (await begin({ layout: '.*.' })).save()];
    const widget = await createWidget();
    // Every slice is over as soon as it begins.
    const now = performance.now.bind(performance);
    let late = 0;
    replace(performance, 'now', () => now() + (late += 20));
    const [, code] = await Promise.all([
      widget.load(codes[0]),
      widget.save(),
      widget.load(codes[1]),
    ]);
    expect([verify(code).config.rows, widget.config.rows]).to.eql([3, 1]);
  });

  it('fires game-reset for a board that comes beneath a replay', async () => {
    const code = await (await begin()).save();
    const widget = await createWidget();
    await widget.replay(code);
    await Promise.all([widget.open(new Blob(['*./..'])), widget.replay(code)]);
    widget.stopReplay();
    expect([widget.config.cols, widget.events.types()]).to.eql([2, ['game-reset']]);
  });

  it('starts a replay once the element is attached', async () => {
    const source = await begin();
    const widget = document.createElement('mine-sweeper');
    await widget.replay(await source.save());
    source.after(widget);
    await until(() => widget.cellAt(0, 0).state === 'open');
  });

  it('does not bring a saved game back over newGame', async () => {
    const left = await begin({ autosave: '' });
    await until(() => saves().length);
    const home = left.parentElement;
    left.remove();
    await until(() => left.status === 'paused');

    const widget = Object.assign(document.createElement('mine-sweeper'), BOARD, { autosave: true });
    home.append(widget);
    widget.newGame();
    await widget.save();
    await widget.updateComplete;
    expect([widget.status, saves()]).to.deep.equal(['ready', []]);
  });
});

describe('a game from elsewhere', () => {
  const otherCode = async () => (await createWidget({ layout: '.../.../..*' })).save();

  it('leaves the saved game in storage', async () => {
    const widget = await begin({ autosave: '' });
    await until(() => saves().length);
    await widget.load(await otherCode());
    expect(saves()).to.have.length(1);
  });

  it('leaves it there when the element is taken out and put back', async () => {
    const widget = await begin({ autosave: '' });
    await until(() => saves().length);
    await widget.load(await otherCode());
    const home = widget.parentElement;
    widget.remove();
    await new Promise((resolve) => setTimeout(resolve));
    home.append(widget);
    await widget.updateComplete;
    expect(saves()).to.have.length(1);
  });

  it('does not have the host’s layout in its config', async () => {
    const widget = await begin();
    await widget.load(await widget.save());
    expect(widget.config.layout).to.equal(BOARD.layout);
    await widget.load(await otherCode());
    expect(widget.config).to.include({ rows: 3, layout: null });
  });
});

describe('showProbabilities before the element is attached', () => {
  it('starts no game, so later attributes make the first board', async () => {
    const { parentElement } = await createWidget();
    const widget = Object.assign(document.createElement('mine-sweeper'), {
      showProbabilities: true,
    });
    let resets = 0;
    widget.addEventListener('game-reset', () => resets++);
    widget.rows = 4;
    parentElement.append(widget);
    expect([widget.config.rows, widget.showProbabilities, resets]).to.deep.equal([4, true, 0]);
  });
});
