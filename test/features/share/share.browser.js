import { expect } from '@open-wc/testing';
import { decode } from '../../../src/replay/decode.js';
import { keyboard } from '../../support/input.js';
import { announcement, boardText, createWidget, part, until } from '../../support/widget.js';
import {
  copy,
  createFullWidget,
  fill,
  LAYOUT,
  openPanel,
  press,
  textOf,
  win,
} from '../../support/panels.js';

async function paste(element, text) {
  const input = (await openPanel(element, 'share')).querySelector('[name=code]');
  await fill(input, text);
  input.focus();
  await keyboard.press('Enter');
}

describe('sharing', () => {
  it('has nothing to copy before the mines are placed', async () => {
    const element = await createFullWidget();
    const panel = await openPanel(element, 'share');
    expect(textOf(panel)).to.include('Open a cell first');
    expect(panel.querySelectorAll('[aria-disabled]').length).to.equal(7);
  });

  it('shows what was copied under the heading of its button', async () => {
    const element = await createFullWidget({ layout: LAYOUT });
    win(element);
    await openPanel(element, 'share');
    for (const name of ['game-link', 'replay-code', 'game-code', 'replay-link']) {
      await copy(element, name);
      expect(
        part(element, 'copied').previousElementSibling.contains(part(element, `${name}-button`)),
      ).to.equal(true);
    }
  });

  it('unranks an unfinished game on copying, and not on looking', async () => {
    for (const copies of [false, true]) {
      const element = await createFullWidget({ layout: LAYOUT });
      element.reveal(0, 1);
      await openPanel(element, 'share');
      if (copies) await copy(element, 'replay-code');
      await press(element, 'close');
      win(element);
      expect(element.events.of('game-win')[0].ranked).to.equal(!copies);
    }
  });

  it('hands a drawn board on with its first cell marked, and no moves', async () => {
    const source = await createFullWidget({ level: 'expert' });
    source.reveal(7, 9);
    await openPanel(source, 'share');
    const code = await copy(source, 'game-code');

    const target = await createWidget({ game: code });
    const start = await until(() => part(target, 'start'));
    expect(target.status).to.equal('ready');
    start.click();
    expect(boardText(target)).to.equal(boardText(source));
  });

  it('opens a pasted challenge with its time to beat, unranked', async () => {
    const source = await createFullWidget({ layout: LAYOUT });
    win(source);
    await openPanel(source, 'share');
    const link = await copy(source, 'game-link');
    expect(link).to.include(`${location.href}#game=ms`);

    const target = await createFullWidget();
    await paste(target, ` ${link} `);
    await until(() => !part(target, 'panel'));
    const time = (source.elapsedMs / 1000).toFixed(3);
    expect(textOf(part(target, 'summary'))).to.include(`Time to beat: ${time} s`);
    win(target);
    expect(target.events.of('game-win')[0].ranked).to.equal(false);
  });

  const helps = {
    undo: (element) => element.reveal(0, 0) && element.undo(),
    retry: (element) => element.retry(),
    'a hint': (element) => element.hint(),
  };
  for (const [name, help] of Object.entries(helps)) {
    it(`sets no time to beat after ${name}`, async () => {
      const source = await createFullWidget({ layout: LAYOUT });
      await help(source);
      win(source);
      await openPanel(source, 'share');
      expect(decode(await copy(source, 'game-code')).timeToBeat).to.equal(null);
    });
  }

  it('plays a pasted game back, unless its link says to go on with it', async () => {
    const source = await createWidget({ layout: LAYOUT });
    source.reveal(0, 1);
    const code = await source.save();
    for (const [text, status] of [
      [code, 'replaying'],
      [`/#game=${code}`, 'paused'],
    ]) {
      const target = await createFullWidget();
      await paste(target, text);
      await until(() => !part(target, 'panel'));
      expect(target.status).to.equal(status);
    }
  });

  it('says what is wrong with a code, and keeps the game', async () => {
    const element = await createFullWidget({ layout: LAYOUT });
    element.reveal(0, 1);
    const code = await element.save();
    const problems = {
      'That is no game, board or position.': '<b>hello</b>',
      'That code is damaged or incomplete.': code.slice(0, -1),
      'That code is from a newer version.': code.replace('ms3', 'ms99'),
    };
    for (const [problem, text] of Object.entries(problems)) {
      await paste(element, text);
      await until(() => announcement(element).startsWith(problem));
      await press(element, 'close');
      expect(boardText(element)).to.equal('#2##/####/####');
    }
  });

  it('shows the text to copy by hand where the clipboard is closed', async () => {
    const element = await createFullWidget({ layout: LAYOUT });
    await openPanel(element, 'share');
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    const code = await copy(element, 'game-code').finally(
      () => delete navigator.clipboard.writeText,
    );
    expect(code).to.match(/^ms3-[\w-]+$/);
    expect(announcement(element)).to.equal('Copy the text from the box.');
  });
});
