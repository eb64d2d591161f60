import { expect } from '@open-wc/testing';
import { decode } from '../../../src/replay/decode.js';
import { encode } from '../../../src/replay/encode.js';
import { verify } from '../../../src/replay/index.js';
import { copy, openPanel } from '../../support/panels.js';
import { mouse } from '../../support/input.js';
import { announcement, boardText, cell, createWidget, part, until } from '../../support/widget.js';
import {
  beginSmall,
  expectAccessible,
  jump,
  SMALL,
  textOf,
  untilNote,
  win,
} from '../../support/scenarios.js';

describe('a challenge', () => {
  async function challenge(timeToBeat) {
    const source = await createWidget({ layout: SMALL.replace('.', 's'), storage: 'off' });
    const element = await createWidget();
    await element.load(encode({ ...decode(await source.save()), timeToBeat }));
    source.remove();
    return element;
  }

  for (const [timeToBeat, ending] of [
    [600_000, /^You beat the time by 5\d\d\.\d+ s$/],
    [1, /^You missed the time by \d+\.\d+ s$/],
  ]) {
    it(`ends with ${ending}`, async () => {
      const element = await challenge(timeToBeat);
      element.reveal(0, 0);
      jump(2000);
      win(element);
      await until(() => part(element, 'margin'));
      expect(textOf(element, 'margin')).to.match(ending);
      expect(announcement(element)).to.include(textOf(element, 'margin'));
      expect(element.events.of('game-win')[0].timeToBeat).to.equal(timeToBeat);
    });
  }

  const HELPS = {
    'an undone loss': (element) => element.reveal(0, 1) && element.undo(),
    'a hint': (element) => element.hint(),
    probabilities: (element) => (element.showProbabilities = true),
    'a second try': (element) => (element.retry(), element.reveal(0, 0)),
  };
  for (const [name, help] of Object.entries(HELPS)) {
    it(`says that there was help, after ${name}`, async () => {
      const element = await challenge(600_000);
      element.reveal(0, 0);
      await help(element);
      win(element);
      await until(() => part(element, 'margin'));
      expect(textOf(element, 'margin')).to.match(/^[\d.]+ s faster, but with help/);
      expect(announcement(element)).to.include('with help');
    });
  }

  it('explains its start, and takes no first click elsewhere', async () => {
    const element = await challenge(5000);
    await untilNote(element, 'Begin on the marked cell.');
    await mouse.click(cell(element, 0, 1));
    expect(element.status).to.equal('ready');
  });
});

describe('a replay from elsewhere', () => {
  async function watch() {
    const source = await beginSmall({ layout: '.*./...', storage: 'off' });
    win(source, '.*./...');
    const code = await source.save();
    source.remove();
    const element = await beginSmall();
    await element.replay(code);
    return { element, code, time: source.elapsedMs };
  }

  it('shows its result, and offers its board in front of the player’s own', async () => {
    const { element, time } = await watch();
    await until(() => textOf(element, 'result').startsWith('Won in'));
    await expectAccessible(element);
    await mouse.click(part(element, 'challenge-button'));
    await until(() => part(element, 'waiting'));
    expect([element.status, decode(await element.save()).timeToBeat]).to.eql(['ready', time]);
    await expectAccessible(element);
    await mouse.click(part(element, 'return-button'));
    expect([element.status, boardText(element)]).to.eql(['paused', '1###/####/####']);
  });

  it('is what is shared, and the game behind it stays ranked', async () => {
    const { element, code } = await watch();
    await openPanel(element, 'share');
    expect(await copy(element, 'replay-code')).to.equal(code);
    expect(verify(await element.save()).ranked).to.equal(true);
  });
});
