import { expect } from '@open-wc/testing';
import { verify } from '../../src/replay/index.js';
import { SMALL, storedKeys, travelTo, win } from '../support/scenarios.js';
import { boardText, copiedText, createWidget, part, parts, until } from '../support/widget.js';

async function openStatistics(widget) {
  part(widget, 'stats-button').click();
  const panel = await until(() => part(widget, 'stats-panel'));
  return [...panel.querySelectorAll('dd')].map((figure) => figure.textContent);
}

// What a release stored must open in every later one: add fixtures, and never change these.
describe('storage of format version 1', () => {
  let snapshot;
  beforeEach(async () => {
    snapshot = await (await fetch('/test/fixtures/storage/v1.json')).json();
    Object.assign(localStorage, snapshot);
  });

  it('gives back the settings, the board, its best times and its totals, and changes nothing', async () => {
    const widget = await createWidget();
    expect(widget.config).to.include({ rows: 3, cols: 4, mines: 1, theme: 'dark' });
    expect(widget.bestTimes).to.deep.equal([
      { elapsedMs: 0, date: '2026-12-25T09:56:59.580Z' },
      { elapsedMs: 5628, date: '2026-12-25T09:56:59.573Z' },
    ]);
    expect(await openStatistics(widget)).to.deep.equal(['4', '50%', '1', '1']);
    expect({ ...localStorage }).to.deep.equal(snapshot);
  });

  it('replays a best time', async () => {
    const widget = await createWidget();
    await openStatistics(widget);
    parts(widget, 'watch-button')[1].click();
    await until(() => widget.status === 'replaying');
    await until(() => part(widget, 'summary').textContent.includes('of 5.628 s'));
  });

  it('resumes the saved game, still ranked', async () => {
    const widget = await createWidget({ id: 'kept', autosave: '', seed: 'Tide' });
    await until(() => widget.status === 'paused');
    expect(verify(await widget.save())).to.include({
      status: 'playing',
      ranked: true,
      elapsedMs: 2700,
    });
    expect(boardText(widget).split('/')[4]).to.equal('02#20001#');
  });

  it('keeps the daily board’s times and streak', async () => {
    travelTo('2026-12-26');
    const widget = await createWidget({ daily: '' });
    expect(widget.bestTimes.map(({ elapsedMs }) => elapsedMs)).to.deep.equal([26100]);
    expect((await until(() => part(widget, 'daily'))).textContent).to.include('Streak: 1 day');
  });

  it('has the result of the day that it won, before and after the first write', async () => {
    travelTo('2026-12-25');
    const resultOf = async (widget) => (await until(() => part(widget, 'today'))).textContent;
    expect(await resultOf(await createWidget({ daily: '' }))).to.include('You won in 26.100 s');
    win(await createWidget({ layout: SMALL }));
    expect([...storedKeys('totals:'), ...storedKeys('daily:')]).to.eql([]);
    expect(await resultOf(await createWidget({ daily: '' }))).to.include('You won in 26.100 s');
  });
});

describe('storage with histories, days, guests and a draft', () => {
  beforeEach(async () => {
    Object.assign(
      localStorage,
      await (await fetch('/test/fixtures/storage/v1-histories.json')).json(),
    );
  });

  it('adds up its own games and the imported ones', async () => {
    const widget = await createWidget({ level: 'beginner' });
    expect(await openStatistics(widget)).to.deep.equal(['9', '33%', '0', '2']);
  });

  it('resumes the player’s own game in flag mode, and offers the shared one', async () => {
    const widget = await createWidget({ level: 'beginner', autosave: '' });
    const offer = await until(() => part(widget, 'note-button'));
    expect([widget.status, part(widget, 'flag-mode-button').ariaPressed]).to.eql([
      'paused',
      'true',
    ]);
    offer.click();
    expect([widget.status, widget.config.level]).to.eql(['paused', 'intermediate']);
  });

  it('has the result of the day', async () => {
    travelTo('2027-01-05');
    const widget = await createWidget({ daily: '' });
    expect((await until(() => part(widget, 'today'))).textContent).to.include(
      'You won in 13.000 s',
    );
  });

  it('has the editor’s drawing', async () => {
    const widget = await createWidget({ controls: 'editor' });
    part(widget, 'editor-button').click();
    (await until(() => part(widget, 'copy-button'))).click();
    expect(await until(() => copiedText(widget))).to.include('*..s/.o../...*');
  });
});
