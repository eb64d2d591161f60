import { expect } from '@open-wc/testing';
import { field, fill, openPanel, press } from '../support/panels.js';
import { keyboard, mouse } from '../support/input.js';
import { announcement, boardText, cell, createWidget, until } from '../support/widget.js';
import {
  beginSmall,
  expectAccessible,
  jump,
  notes,
  replace,
  textOf,
  untilNote,
  win,
} from '../support/scenarios.js';

describe('a slip', () => {
  it('on N is undone by U', async () => {
    const element = await beginSmall();
    cell(element, 0, 0).focus();
    await keyboard.press('n');
    await until(() => element.status === 'ready');
    await keyboard.press('u');
    await until(() => announcement(element).startsWith('Your game is back'));
    expect([element.status, boardText(element)]).to.eql(['paused', '1###/####/####']);
    expect(textOf(element, 'best')).to.include('Not ranked');
  });
});

describe('a sleep', () => {
  for (const minutes of [5, 480]) {
    it(`of ${minutes} minutes pauses the game at the time that it had`, async () => {
      const element = await beginSmall();
      // What a first move fetches would draw the clock, as no sleeping page does.
      await until(() => element.events.of('game-time').length);
      jump(minutes * 60_000);
      await until(() => element.status === 'paused');
      expect(element.elapsedMs).to.be.below(60_000);
      expect(element.events.of('game-time').filter(({ seconds }) => seconds > 60)).to.eql([]);
    });
  }

  it('takes no move that comes before the next tick', async () => {
    const element = await beginSmall();
    jump(8 * 3_600_000);
    expect([element.reveal(1, 1), element.status]).to.eql([false, 'paused']);
  });
});

describe('a full storage', () => {
  const fillStorage = () =>
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });

  it('is told with a result, on screen and aloud', async () => {
    fillStorage();
    const element = await beginSmall();
    win(element);
    await untilNote(element, 'Not saved');
    expect(announcement(element)).to.include('Not saved');
    await expectAccessible(element);
  });

  it('is told during a game with autosave', async () => {
    fillStorage();
    await untilNote(await beginSmall({ autosave: '' }), 'not being saved');
  });

  it('is told with a setting, and with a drawing', async () => {
    fillStorage();
    const element = await beginSmall();
    await fill(field(await openPanel(element, 'settings'), 'Theme'), 'Dark');
    expect(textOf(element, 'panel')).to.include('Not saved');
    await press(element, 'close');
    await mouse.click((await openPanel(element, 'editor')).querySelector('[role=gridcell]'));
    await until(() => textOf(element, 'panel').includes('drawing is not saved'));
  });

  it('is not spoken of where the host wants no storage', async () => {
    const element = await beginSmall({ storage: 'off', autosave: '' });
    win(element);
    await element.updateComplete;
    expect(notes(element)).to.equal('');
  });
});

it('a seed of over a million characters is saved and loaded', async () => {
  const element = await createWidget({ seed: 'x'.repeat(1_000_001) });
  await element.load(await element.save());
  expect(element.config.seed).to.have.length(1_000_001);
});
