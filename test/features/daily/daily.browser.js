import { expect } from '@open-wc/testing';
import { mouse } from '../../support/input.js';
import { boardText, createWidget, part, until } from '../../support/widget.js';
import {
  expectAccessible,
  followHints,
  replace,
  textOf,
  travelTo,
} from '../../support/scenarios.js';

const DAILY = { daily: '', rows: 6, cols: 6, mines: 7, worker: 'off' };

async function createDaily(attributes) {
  const element = await createWidget({ ...DAILY, ...attributes });
  await until(() => part(element, 'daily'));
  return element;
}

function startOf(element) {
  const marked = part(element, 'start');
  return [marked.parentNode.ariaRowIndex - 1, marked.ariaColIndex - 1];
}

async function begin(element) {
  element.reveal(...startOf(element));
  await until(() => element.status !== 'preparing');
  await element.updateComplete;
  return element;
}

/** Wins without help of its own, by the hints of a twin that stores nothing. */
async function win(element) {
  const hints = await followHints(await createDaily({ storage: 'off' }));
  await begin(element);
  for (const { action, row, col } of hints) if (action === 'reveal') element.reveal(row, col);
}

function isRanked(element) {
  return !part(element, 'best').textContent.includes('Not ranked');
}

describe('the daily board', () => {
  beforeEach(() => travelTo('2030-03-01'));

  it('shows its date and streak, and begins only on its marked cell', async () => {
    const element = await createDaily();
    expect(textOf(element, 'daily')).to.match(/Daily board, Mar 1, 2030\s*Streak: 0 days/);
    const [row, col] = startOf(element);
    expect(element.reveal((row + 1) % 6, col)).to.equal(false);
    await until(() => textOf(element, 'note') === 'Begin on the marked cell.');
    await expectAccessible(element);
    expect((await begin(element)).cellAt(row, col)).to.eql({ state: 'open', count: 0 });
  });

  it('is the same for everyone on a date, and another on the next', async () => {
    const opened = async (more) => boardText(await begin(await createDaily(more)));
    const today = await opened();
    expect(await opened()).to.equal(today);
    expect(await opened({ seed: 'one' })).to.not.equal(today);
    travelTo('2030-03-02');
    expect(await opened()).to.not.equal(today);
    expect(await opened({ daily: '2030-03-01' })).to.equal(today);
  });

  it('ranks only the first attempt, wherever the second is made', async () => {
    const [first, second] = [await createDaily(), await createDaily()];
    expect(isRanked(await begin(first))).to.equal(true);
    expect(isRanked(await begin(second))).to.equal(false);
    expect(isRanked(await createDaily())).to.equal(false);
    travelTo('2030-03-02');
    first.newGame();
    await first.updateComplete;
    expect(isRanked(await begin(first))).to.equal(true);
  });

  it('counts seeing the board in a code as the attempt', async () => {
    const elsewhere = await begin(await createDaily({ storage: 'off' }));
    const element = await createDaily();
    await element.load(await elsewhere.save());
    expect(isRanked(await createDaily())).to.equal(false);
  });

  it('counts days won in a row, each once', async () => {
    const streaks = [];
    for (const day of ['02-28', '03-01', '03-01', '03-02', '03-04']) {
      travelTo(`2030-${day}`);
      const element = await createDaily();
      await win(element);
      await element.updateComplete;
      streaks.push(Number(/Streak: (\d+)/.exec(textOf(element, 'daily'))[1]));
    }
    expect(streaks).to.eql([1, 2, 2, 3, 1]);
  });

  it('is not ranked after watching someone else play it', async () => {
    const elsewhere = await begin(await createDaily({ storage: 'off' }));
    const element = await createDaily();
    await element.replay(await elsewhere.save());
    element.stopReplay();
    await element.updateComplete;
    expect(isRanked(element)).to.equal(false);
  });

  it('is not ranked after its replay is left by the face, nor after a reload', async () => {
    const elsewhere = await begin(await createDaily({ storage: 'off' }));
    const element = await createDaily();
    await element.replay(await elsewhere.save());
    await mouse.click(part(element, 'face'));
    await until(() => element.status === 'ready' && part(element, 'start'));
    for (const each of [element, await createDaily()]) {
      expect(isRanked(each)).to.equal(false);
      await win(each);
      expect(each.events.of('game-win')[0]).to.include({ ranked: false, isBest: false });
      expect(textOf(each, 'daily')).to.include('Streak: 0 days');
    }
  });

  it('copies a result that tells nothing of the board', async () => {
    let copied;
    replace(navigator.clipboard, 'writeText', async (text) => (copied = text));
    const element = await createDaily();
    await followHints(element);
    await mouse.click(await until(() => part(element, 'copy-button')));
    await until(() => part(element, 'copied'));
    expect(copied.replace(/[\u2066\u2069]/g, '').replace(/\d+\.\d{3} s/, 'TIME')).to.equal(
      'Minesweeper · Daily board, Mar 1, 2030 · 6×6 / 7\nYou won in TIME (Not ranked)\nStreak: 0 days',
    );
    await expectAccessible(element);
  });

  it('looks done after a reload, and is played again only on request', async () => {
    const first = await createDaily();
    await win(first);
    first.remove();
    const element = await createDaily();
    (await until(() => part(element, 'done'))).scrollIntoView();
    expect(part(element, 'board').checkVisibility({ visibilityProperty: true })).to.equal(false);
    expect(part(element, 'frame').innerText).to.include('You won in').and.not.include('Begin on');
    await expectAccessible(element);
    await mouse.click(part(element, 'play-again-button'));
    await until(() => part(element, 'frame').innerText.includes('Begin on the marked cell'));
    expect(isRanked(await begin(element))).to.equal(false);
  });

  it('is resumed by autosave on its own date only, still ranked', async () => {
    const left = await begin(await createDaily({ autosave: '' }));
    left.remove();
    const element = await createDaily({ autosave: '' });
    await until(() => element.status === 'paused');
    await element.updateComplete;
    expect([boardText(element), isRanked(element)]).to.eql([boardText(left), true]);
    element.remove();

    travelTo('2030-03-02');
    const tomorrow = await createDaily({ autosave: '' });
    await tomorrow.save();
    expect(tomorrow.status).to.equal('ready');
  });
});
