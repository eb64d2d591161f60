import { expect } from '@open-wc/testing';
import { decode } from '../../../src/replay/decode.js';
import { expectAccessible, replace, textOf, travelTo } from '../../support/scenarios.js';
import { announcement, createWidget, part, until } from '../../support/widget.js';

async function createDaily(more) {
  const attributes = { daily: '', rows: 6, cols: 6, mines: 7, worker: 'off', ...more };
  const element = await createWidget(attributes);
  await until(() => part(element, 'daily'));
  return element;
}

async function begin(element) {
  await element.updateComplete;
  const marked = part(element, 'start');
  element.reveal(marked.parentNode.ariaRowIndex - 1, marked.ariaColIndex - 1);
  await until(() => element.status === 'playing');
  return element;
}

/** Opens every safe cell, or with `false` a mine. */
async function finish(element, wins = true) {
  const { isMine } = decode(await element.save()).layout;
  isMine.forEach(
    (mine, index) => !mine === wins && element.reveal(Math.floor(index / 6), index % 6),
  );
  await element.updateComplete;
  return element;
}

const play = async (more) => finish(await begin(await createDaily(more)));

describe('the dates of a daily board', () => {
  beforeEach(() => travelTo('2030-03-01'));

  it('are in `days` at once, and in the events', async () => {
    const element = await begin(await createDaily());
    let days;
    element.addEventListener('game-win', () => (days = element.days));
    const [{ day, elapsedMs }] = (await finish(element)).events.of('game-win');
    const results = { '2030-03-01': { won: true, elapsedMs, ranked: true } };
    expect(days).to.eql({ today: day, streak: 1, bestStreak: 1, results });

    const fresh = document.createElement('mine-sweeper');
    expect(fresh.days).to.equal(null);
    expect(Object.assign(fresh, { daily: 1, rows: 6, cols: 6, mines: 7 }).days).to.eql(days);

    element.daily = '2030-02-01';
    await finish(await begin(element), false);
    expect(element.events.of('game-loss')[0].day).to.equal('2030-02-01');
    expect(element.config).to.include({ daily: true, dailyZone: 'UTC' });
  });

  it('show a past day with the streak of today, and no time to the next board', async () => {
    expect(textOf(await play({ daily: '2030-03-01' }), 'today')).to.include('Next board in 12 h');
    const past = await play({ daily: '2030-02-10' });
    expect(textOf(past, 'daily')).to.match(/Feb 10, 2030\s*Streak: 1 day/);
    expect(textOf(past, 'today')).to.match(/^A past day adds to no streak.\s*Copy result$/);
  });

  it('count down to midnight in the zone, on a day of 23 hours', async () => {
    travelTo('2030-03-31');
    replace(Date, 'now', () => Date.parse('2030-03-30T23:00Z'));
    const element = await play({ 'daily-zone': 'Europe/Berlin' });
    expect(textOf(element, 'daily')).to.include('Mar 31');
    expect(textOf(element, 'today')).to.include('Next board in 23 h 0 min');
  });

  it('turn at midnight in the zone, unless the host named one', async () => {
    let now = Date.parse('2030-03-01T09:59:59.950Z');
    replace(Date, 'now', () => now);
    const zone = { 'daily-zone': 'Pacific/Kiritimati' };
    const dated = await createDaily({ ...zone, daily: '2030-03-01' });
    const current = await createDaily(zone);
    now += 50;
    await until(() => textOf(current, 'daily').includes('Mar 2'));
    dated.newGame();
    await dated.updateComplete;
    expect(textOf(dated, 'daily')).to.include('Mar 1');
  });
});

describe('a daily result that is not ranked', () => {
  beforeEach(() => travelTo('2030-03-01'));

  const REASONS = {
    'help was used': (element) => element.hint(),
    'undo was used': async (element) => (await finish(element, false)).undo(),
    'not your first attempt': async (element) => (element.newGame(), begin(element)),
    'you had seen this board': () => play(),
    'a shared or loaded game': async (element) => {
      await element.load(await element.save());
      element.resume();
    },
  };

  for (const [reason, spoil] of Object.entries(REASONS)) {
    it(`says "${reason}", on screen and aloud`, async () => {
      const element = await begin(await createDaily());
      await spoil(element);
      await finish(element);
      expect(textOf(element, 'unranked')).to.equal(`Not ranked: ${reason}`);
      expect(announcement(element)).to.match(new RegExp(`You won.*Not ranked: ${reason}`));
      expect(element.days.streak).to.equal(0);
    });
  }

  it('says nothing of the kind when it is ranked', async () => {
    const element = await play();
    expect(part(element, 'unranked')).to.equal(null);
    expect(announcement(element)).to.not.include('Not ranked');
  });

  it('still says why after a reload, in mid-game and after the end', async () => {
    const left = await begin(await createDaily({ autosave: '' }));
    await left.hint();
    left.remove();
    const resumed = await createDaily({ autosave: '' });
    await until(() => resumed.resume());
    expect(textOf(await finish(resumed), 'unranked')).to.equal('Not ranked: help was used');
    await expectAccessible(resumed);
    expect(textOf(await createDaily(), 'today')).to.match(/First attempt: You won.*help was used/);
  });

  it('shows a later win beside the first attempt, which stays the result', async () => {
    await finish(await begin(await createDaily()), false);
    const element = await play();
    expect(textOf(element, 'unranked')).to.equal('Not ranked: not your first attempt');
    expect(textOf(element, 'today')).to.include('First attempt');
    expect(element.days.results['2030-03-01'].won).to.equal(false);
  });
});
