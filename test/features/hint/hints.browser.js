import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../../support/input.js';
import { announcement, cell, createWidget, part, parts, until } from '../../support/widget.js';
import {
  expectAccessible,
  followHints,
  holdSolver,
  SMALL,
  textOf,
  win,
} from '../../support/scenarios.js';
import { LESSONS } from './lessons.js';

describe('a hint', () => {
  for (const [name, [layout, flags, text]] of Object.entries(LESSONS)) {
    it(`explains ${name}`, async () => {
      const element = await createWidget({ layout, worker: 'off' });
      for (const flag of flags) element.mark(...flag);
      expect((await element.hint()).text)[typeof text === 'string' ? 'equal' : 'match'](text);
    });
  }

  it('names its pattern, and goes where it is aimed', async () => {
    const element = await createWidget({ layout: '.*.*..*..**..*/oooooooooooooo' });
    expect(await element.hint({ near: { row: 0, col: 1 } })).to.include({
      col: 1,
      pattern: '1-2-1',
    });
    const far = await element.hint({ near: { row: 0, col: 9 } });
    expect(far).to.include({ col: 9, pattern: '1-2-2-1' });
    expect(far.text).to.include('A 1-2-2-1 pattern.');
    const error = await element.hint({ near: { row: 9, col: 0 } }).catch((thrown) => thrown);
    expect(error).to.be.instanceOf(RangeError);
  });

  it('calls the first cell safe only where the rules make it so', async () => {
    const opening = await (await createWidget()).hint();
    expect(opening).to.include({ action: 'reveal', risk: 0 });
    expect(opening.text).to.include('The first cell is never a mine.');
    const any = await (await createWidget({ 'first-click': 'any' })).hint();
    expect(any.risk).to.be.closeTo(10 / 81, 1e-9);
  });

  it('shows the cell and its proof, and reads them out, until the next move', async () => {
    const element = await createWidget({ layout: 'ooo/*.*/...' });
    await mouse.click(part(element, 'hint-button'));
    await until(() => part(element, 'hint'));
    expect(cell(element, 1, 0).ariaLabel).to.equal('covered, hint');
    expect(parts(element, 'proof').map(({ ariaLabel }) => ariaLabel)).to.eql([
      '1, part of the proof',
      '2, part of the proof A',
      '1, part of the proof B',
    ]);
    expect(parts(element, 'related')).to.have.length(2);
    expect(textOf(element, 'note')).to.equal(
      'A 1-2-1 pattern. A mine: A needs more than it can share with B.',
    );
    expect(announcement(element)).to.match(
      /^Row 2, column 1 is a mine\..* A is at row 1, column 2/,
    );
    await expectAccessible(element);

    element.mark(1, 0);
    await element.updateComplete;
    expect(['hint', 'proof', 'note'].flatMap((name) => parts(element, name))).to.eql([]);
  });

  it('answers its key by moving the focus to the cell', async () => {
    const element = await createWidget({ layout: 'o*.*.' });
    cell(element, 0, 4).focus();
    await keyboard.press('h');
    await until(() => element.shadowRoot.activeElement === cell(element, 0, 1));
  });

  it('follows a change of language', async () => {
    const element = await createWidget({ layout: 'o*.*.' });
    await element.hint();
    element.lang = 'de';
    await until(() => textOf(element, 'note').includes('Die 1 braucht'));
  });

  it('wins no-guess boards without a risk, and unranked', async () => {
    for (const seed of ['a', 'b', 'c']) {
      const board = { rows: 10, cols: 10, mines: 30, 'no-guess': '', seed };
      const element = await createWidget(board);
      const hints = await followHints(element);
      expect(hints.every(({ risk }) => risk === 0 || risk === 1)).to.equal(true);
      expect(element.events.of('game-win')[0].ranked).to.equal(false);
      expect(element.bestTimes).to.eql([]);
    }
  });

  it('leads to a win past wrong flags under a flag limit', async () => {
    const element = await createWidget({ 'no-guess': '', 'flag-limit': '', seed: 'flags' });
    for (let index = 0; index < 10; index++) element.mark(Math.floor(index / 5), index % 5);
    expect((await followHints(element)).map(({ action }) => action)).to.include('unflag');
    expect(element.status).to.equal('won');
  });

  it('is null for a game that is paused or over', async () => {
    const element = await createWidget({ layout: SMALL });
    element.reveal(0, 0);
    element.pause();
    expect(await element.hint()).to.equal(null);
    element.resume();
    win(element);
    expect(await element.hint()).to.equal(null);
    expect(element.events.of('game-win')[0].ranked).to.equal(true);
  });

  const interruptions = {
    'a move': (element) => element.mark(2, 3),
    'a new game': (element) => element.newGame(),
    'a pause': (element) => element.pause(),
    removal: (element) => element.remove(),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is dropped after ${name}`, async () => {
      const element = await createWidget({ layout: SMALL });
      element.reveal(0, 0);
      const held = holdSolver();
      const hint = element.hint();
      await until(() => held.length);
      interrupt(element);
      held.release();
      expect(await hint).to.equal(null);
      await element.updateComplete;
      expect(part(element, 'hint')).to.equal(null);
      expect(element.events.of('game-error')).to.eql([]);
    });
  }

  it('shows progress when slow, and leaves the game ranked when cancelled', async () => {
    const element = await createWidget({ layout: SMALL });
    holdSolver();
    const hint = element.hint();
    await mouse.click(await until(() => part(element, 'note-button')));
    expect(await hint).to.equal(null);
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(true);
  });
});

describe('the look back at a loss', () => {
  async function lose(attributes, row, col) {
    const element = await createWidget(attributes);
    element.reveal(row, col);
    await until(() => part(element, 'note'));
    return element;
  }

  it('shows the safe move that there was, until the loss is undone', async () => {
    const element = await lose({ layout: 'o*o..*' }, 0, 5);
    const text = 'There was a safe move. Row 1, column 4 could not be a mine.';
    expect(textOf(element, 'note')).to.equal('This cell was safe to open.');
    expect(announcement(element)).to.include('You hit a mine').and.include(text);
    expect(part(element, 'hint')).to.equal(cell(element, 0, 3));
    await expectAccessible(element);
    element.undo();
    await until(() => !part(element, 'note') && !part(element, 'hint'));
  });

  it('counts the marked start as a safe move', async () => {
    const element = await lose({ layout: '*../..s' }, 0, 0);
    expect(part(element, 'hint')).to.equal(cell(element, 1, 2));
  });

  it('gives the risk when there was none', async () => {
    const element = await lose({ layout: '*o.' }, 0, 0);
    expect(textOf(element, 'note')).to.equal(
      'There was no safe move. That cell had a risk of 50%.',
    );
    expect(part(element, 'hint')).to.equal(null);
  });
});
