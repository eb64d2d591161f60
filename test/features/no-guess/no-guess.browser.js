import { expect } from '@open-wc/testing';
import { generateNoGuess } from '../../../src/solver/index.js';
import { mouse } from '../../support/input.js';
import { announcement, boardText, createWidget, part, until } from '../../support/widget.js';
import {
  expectAccessible,
  holdSolver,
  HOPELESS,
  textOf,
  untilStatus,
  win,
} from '../../support/scenarios.js';

const SEEDED = { 'no-guess': '', seed: 'logic' };
const LAYOUT = generateNoGuess({
  rows: 9,
  cols: 9,
  mines: 10,
  start: { row: 4, col: 4 },
  seed: 'logic',
}).replaceAll('\n', '/');

async function startPreparing() {
  const element = await createWidget(SEEDED);
  const held = holdSolver();
  element.reveal(4, 4);
  await until(() => held.length);
  return { element, held };
}

describe('a no-guess board', () => {
  for (const worker of ['on', 'off']) {
    it(`is the one that its seed gives, and is ranked, with the worker ${worker}`, async () => {
      const element = await createWidget({ ...SEEDED, worker });
      expect(element.reveal(4, 4)).to.equal(true);
      await untilStatus(element, 'playing');
      expect(element.events.types()).to.eql(['game-start', 'game-move']);
      win(element, LAYOUT);
      expect(element.events.of('game-win')[0].ranked).to.equal(true);
    });
  }

  it('takes no move and no time while it is prepared, and shows its progress', async () => {
    const { element, held } = await startPreparing();
    expect([element.reveal(0, 0), element.mark(0, 0)]).to.eql([false, false]);
    await until(() => element.shadowRoot.querySelector('progress'));
    expect(announcement(element)).to.equal('Making a board that needs no guess…');
    expect([element.status, element.elapsedMs]).to.eql(['preparing', 0]);
    await expectAccessible(element);
    held.release();
    await until(() => element.status === 'playing' && !part(element, 'note'));
  });

  const interruptions = {
    'its button': async (element) => mouse.click(await until(() => part(element, 'note-button'))),
    'a new game': (element) => element.newGame(),
    'another size': (element) => (element.rows = 12),
    removal: (element) => element.remove(),
    'a replay': (element) => element.replay().then(() => element.stopReplay()),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is cancelled by ${name}, and can then be asked for again`, async () => {
      const { element, held } = await startPreparing();
      const { parentNode } = element;
      await interrupt(element);
      await untilStatus(element, 'ready');
      held.release();
      parentNode.append(element);
      element.reveal(0, 0);
      await untilStatus(element, 'playing');
      expect(element.events.of('game-move').map(({ row }) => row)).to.eql([0]);
      expect(element.events.of('game-error')).to.eql([]);
    });
  }

  it('starts no game in an element that is removed at once', async () => {
    const element = await createWidget(SEEDED);
    element.reveal(4, 4);
    element.remove();
    await until(() => element.status !== 'preparing');
    expect(element.status).to.equal('ready');
  });

  it('stays the same through undo and retry', async () => {
    const element = await createWidget({ 'no-guess': '', level: 'expert' });
    element.reveal(4, 4);
    await untilStatus(element, 'playing');
    const opened = boardText(element);
    for (const restart of ['undo', 'retry']) {
      element[restart]();
      element.reveal(4, 4);
      expect(boardText(element)).to.equal(opened);
    }
  });

  it('gives up with a message, and offers an ordinary board that is ranked as one', async () => {
    const element = await createWidget(HOPELESS);
    element.reveal(0, 4);
    await untilStatus(element, 'ready');
    await element.updateComplete;
    expect(element.events.of('game-error').map(({ code }) => code)).to.eql(['no-guess']);
    expect(textOf(element, 'note')).to.include('No board that needs no guess was found');
    await expectAccessible(element);

    await mouse.click(part(element, 'note-button'));
    await until(() => element.cellAt(0, 4).state === 'open');
    expect(element.config).to.include({ noGuess: false, mines: HOPELESS.mines });
    await element.updateComplete;
    expect(textOf(element, 'best')).to.not.include('Not ranked');
    element.newGame();
    expect(element.config.noGuess).to.equal(true);
  });
});

describe('a graded board', () => {
  it('is the one that its seed gives, with best times of its own', async () => {
    const element = await createWidget({ ...SEEDED, logic: 'hard' });
    element.reveal(4, 4);
    await untilStatus(element, 'playing');
    const start = { row: 4, col: 4 };
    win(element, generateNoGuess({ ...element.config, start }));
    expect(element.events.of('game-win')[0]).to.include({ ranked: true, logic: 'hard' });
    expect((await createWidget(SEEDED)).bestTimes).to.eql([]);
  });

  it('offers the nearest grade where its own cannot be had', async () => {
    const element = await createWidget({
      rows: 1,
      cols: 9,
      mines: 1,
      'no-guess': '',
      logic: 'hard',
    });
    element.reveal(0, 0);
    const offer = await until(
      () => textOf(element, 'note-button').includes('Easy') && part(element, 'note-button'),
    );
    expect(element.events.of('game-error')[0].message).to.include('logic="easy"');
    await mouse.click(offer);
    await until(() => element.cellAt(0, 0).state === 'open');
    expect(element.config).to.include({ logic: 'easy', noGuess: true });
  });
});
