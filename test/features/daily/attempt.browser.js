import { expect } from '@open-wc/testing';
import { decode } from '../../../src/replay/decode.js';
import { verify } from '../../../src/replay/index.js';
import { focused, openPanel, press } from '../../support/panels.js';
import { keyboard, mouse } from '../../support/input.js';
import { copiedText, createWidget, part, parts, until } from '../../support/widget.js';
import { expectAccessible, replace, textOf, travelTo } from '../../support/scenarios.js';

describe('the daily board', () => {
  const DAILY = { daily: '', rows: 6, cols: 6, mines: 7, worker: 'off', controls: 'all' };

  async function createDaily() {
    const element = await createWidget(DAILY);
    await until(() => part(element, 'daily'));
    return element;
  }

  async function beginDaily() {
    const element = await createDaily();
    await mouse.click(part(element, 'start'));
    await until(() => element.status === 'playing');
    return element;
  }

  beforeEach(() => travelTo('2030-03-01'));

  for (const name of ['face', 'hint-button', 'probabilities-button', 'undo-button']) {
    it(`asks before the ${name} costs the attempt`, async () => {
      const element = await beginDaily();
      const isRanked = async () =>
        element.status === 'playing' && verify(await element.save()).ranked;
      await mouse.click(part(element, name));
      await until(() => focused(element) === part(element, 'keep-button'));
      await expectAccessible(element);
      await keyboard.press('Escape');
      await until(() => focused(element) === part(element, name));
      expect(await isRanked()).to.equal(true);

      await mouse.click(part(element, name));
      await mouse.click(await until(() => part(element, 'confirm-button')));
      await until(async () => !(await isRanked()));
    });
  }

  it('asks before it can be shared', async () => {
    const element = await beginDaily();
    await openPanel(element, 'share');
    await press(element, 'game-code');
    expect(verify(await element.save()).ranked).to.equal(true);
    await press(element, 'confirm');
    await press(element, 'game-code');
    await until(() => part(element, 'copied'));
  });

  it('asks before another level, and never for a method', async () => {
    const element = await beginDaily();
    await openPanel(element, 'levels');
    parts(element, 'level')[1].click();
    await until(() => part(element, 'confirm'));
    expect(element.config.daily).to.equal(true);
    element.newGame();
    await element.updateComplete;
    expect([element.status, part(element, 'confirm')]).to.eql(['ready', null]);
  });

  it('shows the result after a reload, with a copy and the time to the next board', async () => {
    const played = await beginDaily();
    const { isMine } = decode(await played.save()).layout;
    isMine.forEach((mine, index) => mine || played.reveal(Math.floor(index / 6), index % 6));
    const element = await createDaily();
    expect(textOf(element, 'today')).to.match(
      /You won in [\d.]+ s\s*Streak: 1 day\s*Next board in 12 h 0 min/,
    );
    await press(element, 'copy');
    expect(await until(() => copiedText(element))).to.match(/You won in [\d.]+ s\nStreak: 1 day/);
    await expectAccessible(element);
  });

  it('changes at midnight while it is left open', async () => {
    const shortly = Date.parse('2030-03-01T23:59:59.950Z');
    replace(Date, 'now', () => shortly);
    const element = await createDaily();
    travelTo('2030-03-02');
    await until(() => textOf(element, 'daily').includes('Mar 2'));
  });
});
