import { expect } from '@open-wc/testing';
import { mouse } from '../../support/input.js';
import { boardText, createWidget, part, until } from '../../support/widget.js';
import { replace, SMALL, storedKeys, textOf, travelTo, win } from '../../support/scenarios.js';

/** A widget with autosave, once it has looked for a game to resume. */
async function arrive(attributes = { layout: SMALL }) {
  const element = await createWidget({ autosave: '', ...attributes });
  await element.save();
  return element;
}

async function begin(attributes) {
  const element = await arrive(attributes);
  element.reveal(0, 0);
  return element;
}

async function leave(...elements) {
  for (const element of elements) element.remove();
  await until(() => elements.every(({ status }) => status !== 'playing'));
}

describe('autosave', () => {
  it('hands a game to the next widget with its board: paused, in silence, still ranked', async () => {
    await leave(await begin());
    const element = await arrive();
    expect([element.status, boardText(element)]).to.eql(['paused', '1###/####/####']);
    expect([element.events.length, storedKeys('save:').length]).to.eql([0, 1]);
    element.resume();
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(true);
    expect(storedKeys('save:')).to.eql([]);
  });

  it('remembers that a game had a hint', async () => {
    const left = await begin();
    await left.hint();
    await leave(left);
    const element = await arrive();
    element.resume();
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(false);
  });

  it('opens a save of format version 1', async () => {
    travelTo('2030-01-01');
    localStorage.setItem(
      'mine-sweeper:v1:save:fkdb2g-1wl02qj:0:slot',
      '{"code":"ms1-nSQF7IQ8IQhKcpQhCMJs8ef7f744","savedAt":1893456000000,"isHeld":false,"isChosen":false}',
    );
    expect(boardText(await arrive())).to.equal('1###/####/####');
  });

  const endings = {
    'a loss': (element) => element.reveal(0, 1),
    'a new game': (element) => element.newGame(),
    'undoing every move': (element) => element.undo(),
    'switching it off': (element) => (element.autosave = false),
    'switching storage off': (element) => (element.storage = false),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`keeps nothing after ${name}`, async () => {
      const element = await begin();
      expect(storedKeys('save:')).to.have.length(1);
      end(element);
      await element.updateComplete;
      expect(storedKeys('save:')).to.eql([]);
    });
  }

  it('keeps apart two boards that are alike', async () => {
    const boards = [await begin(), await begin()];
    boards[1].mark(2, 3);
    await leave(...boards);
    expect([await arrive(), await arrive()].map(boardText)).to.eql(boards.map(boardText));
  });

  it('resumes only on the same board, id and storage key', async () => {
    await leave(await begin({ seed: 'a', level: 'expert' }));
    const others = [{ seed: 'b' }, { id: 'other' }, { 'storage-key': 'x' }, { 'flag-limit': '' }];
    for (const other of others) {
      expect((await arrive({ seed: 'a', level: 'expert', ...other })).status).to.equal('ready');
    }
    expect((await arrive({ seed: 'a', level: 'expert', theme: 'dark' })).status).to.equal('paused');
  });

  it('keeps a game for each board that the host switches between', async () => {
    const element = await begin();
    element.layout = '.*./...';
    expect(element.status).to.equal('ready');
    element.layout = SMALL;
    expect([element.status, boardText(element)]).to.eql(['paused', '1###/####/####']);
  });

  it('leaves no copy behind when the element returns to the page', async () => {
    const element = await begin();
    const { parentNode } = element;
    await leave(element);
    element.newGame();
    parentNode.append(element);
    await element.updateComplete;
    expect([element.status, storedKeys('save:')]).to.eql(['ready', []]);
  });

  it('never replaces a game that has begun', async () => {
    await leave(await begin());
    const element = await createWidget({ layout: SMALL });
    element.reveal(1, 1);
    element.autosave = true;
    await element.save();
    expect([boardText(element), storedKeys('save:').length]).to.eql(['####/#1##/####', 2]);
  });

  it("does not bring back a loaded game in place of the host's board", async () => {
    const element = await begin();
    await element.load(await (await begin({ level: 'expert', autosave: 'off' })).save());
    await leave(element);
    expect((await arrive()).config.rows).to.equal(3);
  });

  it('names the game of each button, where two could be resumed', async () => {
    const left = await begin({ layout: SMALL, links: '' });
    location.hash = `game=${await (await createWidget({ layout: '.*./...' })).save()}`;
    await until(() => left.config.rows === 2);
    left.reveal(0, 0);
    await leave(left);
    sessionStorage.clear();

    const element = await arrive({ layout: SMALL, links: '' });
    await until(() => part(element, 'note-button'));
    expect([textOf(element, 'resume-button'), textOf(element, 'note-button')]).to.eql([
      'Resume your own game',
      'Resume the shared game',
    ]);
    await mouse.click(part(element, 'note-button'));
    await until(() => textOf(element, 'resume-button') === 'Resume');
    expect(boardText(element)).to.equal('1##/###');
  });

  it('resumes the level that the player picked, only where levels are offered', async () => {
    const attributes = { layout: SMALL, controls: 'levels' };
    const left = await arrive(attributes);
    await mouse.click(part(left, 'levels-button'));
    const isExpert = ({ textContent }) => textContent.includes('Expert');
    const expert = await until(() =>
      [...left.shadowRoot.querySelectorAll('button')].find(isExpert),
    );
    expert.scrollIntoView({ block: 'nearest' });
    await mouse.click(expert);
    await until(() => left.config.level === 'expert');
    left.reveal(5, 5);
    await leave(left);

    const fixed = await arrive();
    expect(fixed.config.rows).to.equal(3);
    await leave(fixed);
    const element = await arrive(attributes);
    expect(boardText(element)).to.equal(boardText(left));
    element.newGame();
    expect(element.config.level).to.equal('expert');
  });

  it('goes on with the game of a game attribute, set early or late', async () => {
    const game = await (await begin({ level: 'expert', seed: 'g', autosave: 'off' })).save();
    const left = await arrive({ game });
    left.resume();
    left.mark(15, 29);
    await leave(left);
    const early = await arrive({ game });
    expect(early.cellAt(15, 29).state).to.equal('flag');
    await leave(early);

    const late = await arrive({});
    late.game = game;
    await until(() => late.status === 'paused');
    expect(late.cellAt(15, 29).state).to.equal('flag');
  });

  it('reports a code that it cannot read, and leaves it', async () => {
    await leave(await begin());
    const [key] = storedKeys('save:');
    localStorage[key] = JSON.stringify({
      ...JSON.parse(localStorage[key]),
      code: 'from-the-future',
    });
    const element = await arrive();
    await until(() => element.events.of('game-error')[0]?.code === 'storage');
    expect([element.status, storedKeys('save:')]).to.eql(['ready', [key]]);
  });

  it('writes a large board after a second and on a pause, not on each move', async () => {
    travelTo('2030-01-01');
    const element = await begin({ rows: 200, cols: 200, mines: 10_000 });
    const key = await until(() => storedKeys('save:')[0]);
    const first = localStorage[key];
    element.mark(199, 199);
    expect(localStorage[key]).to.equal(first);
    element.pause();
    expect(localStorage[key]).to.not.equal(first);
  });

  it('works without session storage', async () => {
    const { getItem } = Storage.prototype;
    replace(Storage.prototype, 'getItem', function (key) {
      if (this === sessionStorage) throw new Error('Blocked');
      return getItem.call(this, key);
    });
    await leave(await begin());
    expect((await arrive()).status).to.equal('paused');
  });
});
