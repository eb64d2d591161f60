import { expect } from '@open-wc/testing';
import { decode } from '../../src/replay/decode.js';
import { createWidget, part, until } from '../support/widget.js';

const BOARD = { layout: '...*./...**', controls: 'none' };

/** Wins `BOARD` in about this time, and returns the event's detail. */
function win(widget, elapsedMs = 0) {
  let now = Math.ceil(performance.now());
  performance.now = () => now;
  try {
    widget.reveal(0, 0);
    now += elapsedMs;
    widget.reveal(0, 4);
  } finally {
    delete performance.now;
  }
  return widget.events.of('game-win').at(-1);
}

const times = (widget) => widget.bestTimes.map(({ elapsedMs }) => elapsedMs);
const bestKeys = () => Object.keys(localStorage).filter((key) => /:v1:best:/.test(key));

describe('best times', () => {
  it('are the ten fastest, in order, each with its date', async () => {
    const widget = await createWidget(BOARD);
    const records = [500, 900, 400, 400, 1100, 300, 800, 700, 600, 1000, 1200, 200].map((ms) => {
      widget.newGame();
      return win(widget, ms).isBest;
    });
    expect(times(widget)).to.deep.equal([200, 300, 400, 400, 500, 600, 700, 800, 900, 1000]);
    expect(records.flatMap((isBest, game) => (isBest ? game : []))).to.deep.equal([0, 2, 5, 11]);
    expect(widget.bestTimes[0]).to.have.all.keys('elapsedMs', 'date');
    expect(new Date(widget.bestTimes[0].date).toISOString()).to.equal(widget.bestTimes[0].date);
    await widget.updateComplete;
    expect(part(widget, 'best').textContent).to.include('0.200 s');
  });

  it('are kept apart by all that changes the difficulty', async () => {
    const variants = [
      {},
      { cols: 10 },
      { 'first-click': 'safe' },
      { 'win-by-flags': '' },
      { seed: 'a' },
      { seed: 'b' },
      { layout: '../..' },
      { 'no-guess': '' },
      { 'storage-key': 'Mine' },
    ];
    for (const variant of variants) {
      const widget = await createWidget({ mines: 16, ...variant });
      expect(widget.bestTimes, JSON.stringify(variant)).to.deep.equal([]);
      widget.reveal(0, 0);
      await until(() => widget.status !== 'preparing');
      const { isMine, cols } = decode(await widget.save()).layout;
      isMine.forEach(
        (mine, index) => mine || widget.reveal(Math.floor(index / cols), index % cols),
      );
      expect(widget.bestTimes, JSON.stringify(variant)).to.have.length(1);
    }
    expect(bestKeys()).to.have.length(variants.length);
    for (const key of bestKeys())
      expect(key).to.match(/^(mine-sweeper|Mine):v1:best:(9x9x16|9x10x16|2x2x0):/);
  });

  it('take no win on the first click of a dealt board', async () => {
    const widget = await createWidget({ seed: 's42088' });
    widget.reveal(4, 4);
    expect(widget.events.of('game-win')[0]).to.include({
      ranked: false,
      isBest: false,
      bestMs: null,
    });
    expect([widget.bestTimes, widget.totals.games]).to.eql([[], 0]);
  });

  it('are shared by boards that differ only in looks and controls', async () => {
    const widgets = [
      await createWidget(BOARD),
      await createWidget({ ...BOARD, theme: 'dark', chording: 'classic' }),
    ];
    win(widgets[0], 700);
    expect(win(widgets[1], 900)).to.include({ isBest: false, bestMs: 700 });
    expect(widgets.map(times)).to.deep.equal([
      [700, 900],
      [700, 900],
    ]);
  });

  const helps = {
    retry: (widget) => widget.retry(),
    undo: (widget) => widget.mark(0, 0) && widget.undo(),
    probabilities: (widget) =>
      ([widget.showProbabilities, widget.showProbabilities] = [true, false]),
    hint: (widget) => widget.hint(),
    load: async (widget) => widget.load(await widget.save()),
  };
  for (const [name, help] of Object.entries(helps)) {
    it(`leave out a game with ${name}, and take the next one`, async () => {
      const widget = await createWidget(BOARD);
      await help(widget);
      expect(win(widget)).to.include({ ranked: false, isBest: false, bestMs: null });
      widget.newGame();
      expect(win(widget, 5)).to.include({ ranked: true, isBest: true, bestMs: 5 });
    });
  }

  it('leave out a win by flags alone, for which no clock ran', async () => {
    const widget = await createWidget({ layout: '*o./ooo', 'win-by-flags': '' });
    widget.mark(0, 0);
    expect(widget.events.at(-1)).to.include({ type: 'game-win', ranked: false });
  });

  it('can be cleared for one configuration', async () => {
    const [widget, other] = [
      await createWidget(BOARD),
      await createWidget({ ...BOARD, 'win-by-flags': '' }),
    ];
    [widget, other].forEach((each) => win(each));
    widget.clearBestTimes();
    await widget.updateComplete;
    expect([times(widget), times(other)]).to.deep.equal([[], [0]]);
    expect(part(widget, 'best').textContent).to.include('No best time yet');
  });

  it('stay in memory with storage="off"', async () => {
    const widget = await createWidget({ ...BOARD, storage: 'off' });
    win(widget, 300);
    expect([times(widget), localStorage.length]).to.deep.equal([[300], 0]);
    expect(widget.events.of('game-error')).to.deep.equal([]);
  });

  it('start anew beside a damaged value, which is set aside', async () => {
    win(await createWidget(BOARD));
    await until(() => Object.keys(localStorage).some((key) => key.includes(':replay:')));
    localStorage.setItem(bestKeys()[0], '[{"elapsedMs":');
    const widget = await createWidget(BOARD);
    win(widget, 40);
    expect(times(widget)).to.deep.equal([40]);
    expect(Object.values(localStorage)).to.include('[{"elapsedMs":');
    expect(widget.events.of('game-error').map(({ code }) => code)).to.deep.equal(['storage']);
  });

  it('stay in memory when storage is full, with one error', async () => {
    const widget = await createWidget(BOARD);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    try {
      win(widget, 30);
      widget.newGame();
      expect(win(widget, 20)).to.include({ isBest: true, bestMs: 20 });
    } finally {
      Storage.prototype.setItem = setItem;
    }
    expect(times(widget)).to.deep.equal([20, 30]);
    expect(widget.events.of('game-error').map(({ code }) => code)).to.deep.equal(['storage']);
  });
});
