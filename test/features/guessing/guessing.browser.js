import { expect } from '@open-wc/testing';
import { verify } from '../../../src/replay/index.js';
import { review } from '../../../src/review/index.js';
import { probabilities } from '../../../src/solver/index.js';
import { mouse } from '../../support/input.js';
import { jump, replace, SMALL, untilNote, untilStatus } from '../../support/scenarios.js';
import { announcement, boardText, cell, createWidget, part, until } from '../../support/widget.js';

/** The first cell shows a 1, and its mine is at 1,1. */
const FORCED = { rows: 4, cols: 4, mines: 4, 'first-click': 'safe', start: '0,0', seed: 'fair 2' };

/** Large enough for a count to pause. */
const LARGE = { rows: 100, cols: 100, mines: 1800, guessing: 'strict', seed: 'strict' };

/** Covered cells whose chance of a mine passes a test, as pairs of row and column. */
function cellsWhere({ view }, accepts) {
  const { values } = probabilities(view);
  return [...values.keys()]
    .filter((index) => view.cells[index] < 0 && accepts(values[index]))
    .map((index) => [Math.floor(index / view.cols), index % view.cols]);
}

const safeCells = (element) => cellsWhere(element, (risk) => !risk);
const doubtfulCells = (element) => cellsWhere(element, (risk) => risk % 1);

/** A game after its first reveal, once its referee has loaded. */
async function begin(attributes, first = [0, 0]) {
  const element = await createWidget(attributes);
  element.reveal(...first);
  element.reveal(...first);
  await until(() => element.stats.left === 2);
  return element;
}

/** Until the test ends, every slice is over as soon as it begins. */
function slowDown() {
  const now = performance.now.bind(performance);
  let late = 0;
  replace(performance, 'now', () => now() + (late += 20));
}

function playOut(element) {
  while (element.status === 'playing')
    element.reveal(...(safeCells(element)[0] ?? doubtfulCells(element)[0]));
  return element;
}

describe('guessing', () => {
  it('`fair` saves a forced guess and says so, and undo brings the mine back', async () => {
    const [lucky, element] = [await begin(FORCED), await begin({ ...FORCED, guessing: 'fair' })];
    lucky.reveal(1, 1);
    expect(lucky.status).to.equal('lost');

    expect((await (await begin({ ...FORCED, guessing: 'fair' })).hint()).text).to.include(
      'the rules make it safe',
    );
    await mouse.click(cell(element, 1, 1));
    await untilNote(element, 'made way');
    expect([element.status, element.cellAt(0, 0).count]).to.eql(['playing', 1]);
    await until(() => announcement(element).includes('made way'));
    expect(review(await element.save()).moves.map(({ redraw }) => redraw)).to.eql([
      undefined,
      'saved',
    ]);

    element.undo();
    await until(() => !part(element, 'note'));
    element.reveal(0, 1);
    expect(review(await element.save()).moves.map(({ redraw }) => redraw)).to.eql([
      undefined,
      undefined,
    ]);
  });

  it('`strict` sinks a needless guess, in the frame of its click, as it plays a proven one', async () => {
    const element = await begin({ level: 'expert', guessing: 'strict', seed: 'strict' }, [8, 8]);
    const [safe] = safeCells(element);
    expect(element.reveal(...safe)).to.equal(true);
    expect(element.cellAt(...safe).state).to.equal('open');
    expect(safeCells(element)).to.not.eql([]);
    element.reveal(...doubtfulCells(element)[0]);
    await untilStatus(element, 'lost');
    await untilNote(element, 'a needless guess');
    await until(() => announcement(element).includes('always a mine. There was a safe move'));
    expect(verify(await element.save()).status).to.equal('lost');
  });

  it('keeps quick clicks in order while a move is being judged', async () => {
    const element = await begin(LARGE, [50, 50]);
    const [flag] = doubtfulCells(element);
    const clicks = [...safeCells(element).slice(0, 3), doubtfulCells(element).at(-1)];
    const direct = await begin(LARGE, [50, 50]);
    const play = (each) => {
      each.reveal(...clicks[0]);
      each.mark(...flag);
      for (const click of clicks.slice(1)) each.reveal(...click);
    };
    play(direct);
    await untilStatus(direct, 'lost');

    slowDown();
    play(element);
    expect(element.status).to.equal('playing');
    await untilStatus(element, 'lost');
    const movesOf = ({ events }) => events.of('game-move').map(({ row, col }) => [row, col]);
    expect(movesOf(element)).to.eql(movesOf(direct));
    expect(boardText(element)).to.equal(boardText(direct));
  });

  it('saves the moves that wait for the referee to load, or to count', async () => {
    const loading = document.createElement('mine-sweeper');
    for (const each of Object.entries({ ...FORCED, guessing: 'fair' }))
      loading.setAttribute(...each);
    loading.reveal(0, 0);
    loading.reveal(1, 1);
    expect(loading.cellAt(1, 1).state).to.equal('covered');
    expect(review(await loading.save()).moves).to.have.length(2);

    const counting = await begin(LARGE, [50, 50]);
    const [guess] = doubtfulCells(counting);
    slowDown();
    counting.reveal(...guess);
    expect(counting.status).to.equal('playing');
    expect(verify(await counting.save()).status).to.equal('lost');
  });

  it('saves the game that was asked for, though another comes while it waits', async () => {
    const code = await (await begin({ layout: SMALL })).save();
    const element = await begin(LARGE, [50, 50]);
    const [guess] = doubtfulCells(element);
    const file = new Blob([code]);
    slowDown();
    element.reveal(...guess);
    const saved = element.save();
    file.arrayBuffer = () =>
      untilStatus(element, 'lost').then(() => new Blob([code]).arrayBuffer());
    await element.open(file);
    expect(verify(await saved).config.rows).to.equal(100);
  });

  it('finds the cells of an easy flag when its turn has come', async () => {
    const board = { level: 'expert', seed: 'strict', 'easy-flags': '' };
    const lucky = await begin(board, [8, 8]);
    const [safe] = safeCells(lucky);
    const markAll = (element) => {
      element.reveal(...safe);
      for (let row = 0; row < 16; row++)
        for (let col = 0; col < 30; col++)
          if (lucky.cellAt(row, col).count) [1, 2].forEach(() => element.mark(row, col));
    };
    markAll(lucky);
    expect(lucky.minesLeft).to.be.below(99);

    const fair = document.createElement('mine-sweeper');
    for (const each of Object.entries({ ...board, guessing: 'fair' })) fair.setAttribute(...each);
    fair.reveal(8, 8);
    markAll(fair);
    expect(fair.minesLeft).to.equal(99);
    await fair.save();
    expect([...fair.view.cells, fair.minesLeft]).to.eql([...lucky.view.cells, lucky.minesLeft]);
  });

  it('has hints that call a forced guess safe, on a retry too, but not its flag wrong', async () => {
    const element = await begin({ rows: 2, cols: 2, mines: 1, guessing: 'fair' });
    for (const place of doubtfulCells(element)) element.mark(...place);
    const flagged = await element.hint();
    expect(flagged).to.include({ action: 'unflag', risk: 0 });
    expect(flagged.text).to.include('the rules make it safe').and.not.include('wrong');
    await untilNote(element, 'the rules make it safe');

    element.retry();
    expect((await element.hint()).risk).to.equal(0);
  });

  it('counts the undo of a move that still waits like any other', async () => {
    const element = await begin(LARGE, [50, 50]);
    const [guess] = doubtfulCells(element);
    slowDown();
    element.reveal(...guess);
    element.undo();
    expect(element.status).to.equal('playing');
    expect(verify(await element.save(), { guessing: 'strict' }).ranked).to.equal(false);
  });

  it('does not bring a player’s fair game back where the host has ruled it out', async () => {
    localStorage.setItem(
      'mine-sweeper:v1:settings',
      JSON.stringify({ rows: 9, cols: 9, mines: 20, guessing: 'fair' }),
    );
    const element = await begin({ autosave: '' });
    expect(element.config.guessing).to.equal('fair');
    element.remove();
    const other = await createWidget({ autosave: '', guessing: 'luck' });
    await other.save();
    expect([other.status, other.config.guessing]).to.eql(['ready', 'luck']);
  });

  it('still brings a game back once the host has spelt out the defaults', async () => {
    const element = await begin({ level: 'expert', autosave: '' });
    await element.save();
    element.remove();
    const attributes = { level: 'expert', autosave: '', guessing: 'luck', logic: 'any' };
    await untilStatus(await createWidget(attributes), 'paused');
  });

  it('is named in the status line, as a grade is', async () => {
    for (const [attributes, name] of [
      [{ guessing: 'strict' }, 'Strict'],
      [{ 'no-guess': '' }, 'No guessing'],
      [{ 'no-guess': '', logic: 'hard' }, 'Hard logic'],
    ]) {
      const element = await createWidget(attributes);
      await until(() => part(element, 'best').textContent.includes(name));
    }
  });

  it('has best times of its own, and is ranked only for a list that asks for it', async () => {
    const element = await begin({ ...FORCED, guessing: 'fair' });
    element.reveal(1, 1);
    jump(2000);
    expect(playOut(element).events.of('game-win')[0]).to.include({
      ranked: true,
      guessing: 'fair',
      logic: 'any',
    });
    expect(element.bestTimes).to.have.length(1);
    await until(() => part(element, 'ending')?.textContent.includes('Fair · Best time'));
    expect((await createWidget(FORCED)).bestTimes).to.eql([]);

    const code = await element.save();
    expect(verify(code)).to.include({ status: 'won', ranked: false });
    expect(verify(code, { guessing: 'strict' }).ranked).to.equal(false);
    expect(verify(code, { guessing: 'fair' }).ranked).to.equal(true);

    const watcher = await createWidget();
    await watcher.replay(code);
    watcher.seek(element.elapsedMs);
    expect(boardText(watcher)).to.equal(boardText(element));
  });

  it('comes back from autosave and from a code with its moved mines, and a retry keeps it', async () => {
    const attributes = { ...FORCED, guessing: 'fair', autosave: '' };
    const element = await begin(attributes);
    element.reveal(1, 1);
    const [code, board] = [await element.save(), boardText(element)];
    element.remove();
    const resumed = await createWidget(attributes);
    await untilStatus(resumed, 'paused');
    const guest = await createWidget({ 'storage-key': 'other' });
    await guest.load(code);
    for (const each of [resumed, guest]) {
      each.resume();
      expect([boardText(each), each.config.guessing]).to.eql([board, 'fair']);
      each.retry();
      each.reveal(0, 0);
      each.reveal(1, 1);
      await untilNote(each, 'made way');
    }
  });

  it('does not apply to a layout or a daily board', async () => {
    for (const board of [{ layout: SMALL }, { daily: '' }]) {
      expect((await createWidget({ ...board, guessing: 'fair' })).config.guessing).to.equal('luck');
    }
  });
});
