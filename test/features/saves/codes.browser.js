import { expect } from '@open-wc/testing';
import { challengeOf } from '../../../src/replay/challenge.js';
import { decode } from '../../../src/replay/decode.js';
import { encode } from '../../../src/replay/encode.js';
import { keyboard, mouse } from '../../support/input.js';
import { boardText, cell, createWidget, part, until } from '../../support/widget.js';
import { replace, SMALL, textOf, untilStatus, win } from '../../support/scenarios.js';

const BEGUN = '1F##/####/####';

async function begunCode() {
  const element = await createWidget({ layout: SMALL });
  element.reveal(0, 0);
  element.mark(0, 1);
  return element.save();
}

describe('save and load', () => {
  it('bring back a game, paused and unranked, with its time and clicks', async () => {
    const source = await createWidget({ layout: SMALL });
    source.reveal(0, 0);
    source.mark(0, 1);
    await until(() => source.elapsedMs > 0);
    source.pause();
    const element = await createWidget();
    await element.load(` https://example.com/#${await source.save()}\n`);
    expect([element.status, boardText(element)]).to.eql(['paused', BEGUN]);
    expect([element.elapsedMs, element.stats]).to.eql([source.elapsedMs, source.stats]);
    expect(element.events.types()).to.eql(['game-reset']);
    element.resume();
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(false);
  });

  it('open a finished game without winning it again', async () => {
    const source = await createWidget({ layout: SMALL, storage: 'off' });
    win(source);
    const element = await createWidget();
    await element.load(await source.save());
    expect([element.status, element.events.types()]).to.eql(['won', ['game-reset']]);
    expect(localStorage).to.have.length(0);
  });

  it('save the game as it stood at the call', async () => {
    const element = await createWidget({ layout: SMALL });
    element.reveal(0, 0);
    const code = element.save();
    win(element);
    expect(decode(await code).moves).to.have.length(1);
  });

  it('reject a bad code, and leave the game', async () => {
    const element = await createWidget({ layout: SMALL });
    element.reveal(0, 0);
    const bad = ['', 'nonsense', (await element.save()).slice(0, -2), undefined, 7];
    for (const code of bad) {
      expect(await element.load(code).catch((error) => error)).to.be.an('error');
    }
    expect([element.status, boardText(element)]).to.eql(['playing', '1###/####/####']);
    expect(element.events.of('game-error').map(({ code }) => code)).to.eql(bad.map(() => 'game'));
  });

  const laterCalls = {
    newGame: (element) => element.newGame(),
    'an attribute': (element) => (element.mines = 11),
    'another load': (element, code) => element.load(code),
  };
  for (const [name, call] of Object.entries(laterCalls)) {
    it(`let ${name} overtake a load that was not awaited`, async () => {
      const code = await begunCode();
      const element = await createWidget();
      const blank = await (await createWidget()).save();
      await Promise.all([element.load(code), call(element, blank)]);
      expect([element.status, element.config.rows]).to.eql(['ready', 9]);
    });
  }

  it('work on 1000×1000, with undo and a hint', async () => {
    const source = await createWidget({ rows: 1000, cols: 1000, mines: 100_000, seed: 'large' });
    source.reveal(500, 500);
    const { row, col } = await source.hint();
    source.mark(row, col);
    const element = await createWidget();
    await element.load(await source.save());
    expect([element.cellAt(500, 500).state, element.cellAt(row, col).state]).to.eql([
      'open',
      'flag',
    ]);
    element.resume();
    element.undo();
    expect([element.cellAt(row, col).state, element.status]).to.eql(['covered', 'playing']);
    element.undo();
    expect([element.cellAt(500, 500).state, element.status]).to.eql(['covered', 'ready']);
  });
});

describe('the game attribute', () => {
  it('opens its code in silence, and a new game starts that board afresh', async () => {
    const element = await createWidget({ game: await begunCode(), level: 'expert' });
    await untilStatus(element, 'paused');
    expect([boardText(element), element.events.types()]).to.eql([BEGUN, []]);
    element.newGame();
    await untilStatus(element, 'ready');
    win(element);
    expect(element.events.of('game-reset')).to.have.length(1);
    expect(element.events.of('game-win')[0].ranked).to.equal(false);
  });

  it('reports a bad code once, and plays the other attributes', async () => {
    const warnings = [];
    replace(console, 'warn', (text) => warnings.push(text));
    const element = await createWidget({ game: 'nonsense', rows: 5 });
    const status = await new Promise((resolve) => {
      if (element.events.length) resolve(element.status);
      element.addEventListener('game-error', () => resolve(element.status));
    });
    expect([status, element.config.rows]).to.eql(['ready', 5]);
    element.theme = 'dark';
    element.newGame();
    await until(() => textOf(element, 'notice').includes('game'));
    expect(element.events.of('game-error').map(({ code }) => code)).to.eql(['game']);
    expect(warnings).to.have.length(1);

    element.game = await begunCode();
    await until(() => element.status === 'paused' && !part(element, 'notice'));
  });

  it('gives way when it is taken off before it has opened', async () => {
    const element = await createWidget();
    element.game = await begunCode();
    expect(element.status).to.equal('preparing');
    element.game = null;
    await element.save();
    expect([element.status, element.config.rows]).to.eql(['ready', 9]);
  });

  it('is what save() gives, even before it has opened', async () => {
    const element = await createWidget();
    element.game = await begunCode();
    expect(decode(await element.save()).moves).to.have.length(2);
  });

  it('marks the safe first cell when a drawn board starts afresh', async () => {
    const source = await createWidget({ level: 'expert' });
    source.reveal(3, 5);
    const element = await createWidget({ game: await source.save() });
    await untilStatus(element, 'paused');
    element.newGame();
    await until(() => part(element, 'start') === cell(element, 3, 5));
  });

  it("shows a challenge's time to beat, on each try", async () => {
    const record = { ...decode(await begunCode()), elapsedMs: 12_345 };
    const element = await createWidget({ game: encode(challengeOf(record, true)) });
    for (const again of ['retry', 'newGame', 'retry']) {
      await until(() => textOf(element, 'best').startsWith('Time to beat: 12.345 s'));
      element[again]();
      await element.updateComplete;
    }
  });
});

describe('undo', () => {
  it('takes back a loss by its button, and the rest by its key', async () => {
    const element = await createWidget({ layout: SMALL, controls: 'undo' });
    element.reveal(0, 0);
    element.reveal(0, 1);
    await element.updateComplete;
    await mouse.click(part(element, 'undo-button'));
    expect([element.status, boardText(element)]).to.eql(['playing', '1###/####/####']);
    await keyboard.press('u', 'u');
    expect([element.status, element.elapsedMs]).to.eql(['ready', 0]);
    expect(element.events.of('game-undo')).to.have.length(2);
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(false);
  });
});
