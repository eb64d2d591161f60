/*
 * The fixtures hold every key and field that the second release stores. It wrote them in one
 * browser on 2026-12-26, on top of `storage/v1.json` and an import of `exports/v2.json`.
 * Every later release must open them: add fixtures, and never change these.
 */
import { expect } from '@open-wc/testing';
import { verify } from '../../src/replay/index.js';
import { copy, field, openPanel, press, textOf } from '../support/panels.js';
import { replace, storedKeys, travelTo, untilNote, untilStatus } from '../support/scenarios.js';
import { announcement, boardText, createWidget, part, until } from '../support/widget.js';

const fixtureText = async (path) => (await fetch(`/test/fixtures/${path}.json`)).text();
const LOCAL = JSON.parse(await fixtureText('storage/v1-all-keys'));
const SESSION = JSON.parse(await fixtureText('storage/v1-session'));
const FILE = await fixtureText('exports/v2-all-fields');

const LAYOUT = '*.*./..../.*..';
const WITH_START = { id: 'start', level: 'beginner', 'no-guess': '', start: '4,4' };
const WITH_FLAGS = { id: 'layout', layout: 'f.*./w.../.*..' };

const openCells = ({ view }) => [...view.cells].filter((cell) => cell >= 0 && cell < 9).length;

async function resume(attributes) {
  const widget = await createWidget({ autosave: '', ...attributes });
  await untilStatus(widget, 'paused');
  return widget;
}

/** Needs the statistics panel to be open. */
async function exportFile(widget) {
  let response;
  replace(HTMLAnchorElement.prototype, 'click', function () {
    response = fetch(this.href);
  });
  await press(widget, 'export');
  const text = await (await until(() => response)).text();
  return JSON.parse(text, (key, value) => (key === 'playedAt' ? undefined : value));
}

/** Needs the statistics panel to be open. */
async function importFile(widget, text) {
  const before = announcement(widget);
  const input = part(widget, 'import-button').control;
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'data.json'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  await until(() => announcement(widget) !== before);
}

/** Later versions of the file may hold more. */
function expectAllOfFile(exported) {
  const { best, totals, daily, settings } = JSON.parse(FILE);
  expect(exported).to.deep.include({ best, totals, daily, settings });
}

describe('storage with every key and field', () => {
  beforeEach(() => {
    travelTo('2026-12-26');
    Object.assign(localStorage, LOCAL);
  });

  it('has every setting, the last board, the custom size and the name', async () => {
    const widget = await createWidget({ controls: 'all', server: '/rooms' });
    expect(widget.config).to.include({ rows: 10, cols: 12, mines: 20, noGuess: true });
    const settings = await openPanel(widget, 'settings');
    const chosen = (label) => field(settings, label).selectedOptions[0].text;
    expect(['Theme', 'Cell size', 'Hold time'].map(chosen)).to.eql(['Classic', '40 px', '0.50 s']);
    const switches = ['Question marks', 'A click on', 'Marking a number', 'Dim solved', 'Sound'];
    expect(switches.filter((label) => field(settings, label).checked)).to.eql(switches.slice(2));
    await widget.closePanel();
    expect(field(await openPanel(widget, 'together'), 'Your name').value).to.equal('Zoë');

    const other = await createWidget({ controls: 'all', level: 'beginner' });
    const levels = await openPanel(other, 'levels');
    const size = ['Rows', 'Columns', 'Mines'].map((label) => field(levels, label).value);
    expect(size).to.eql(['10', '12', '20']);
    expect({ ...localStorage }).to.eql(LOCAL);
  });

  it('has the drawing, with its right and wrong flags', async () => {
    const widget = await createWidget({ controls: 'editor' });
    await openPanel(widget, 'editor');
    expect(await copy(widget, 'copy')).to.include('*..s/.o../w..f');
  });

  for (const [name, attributes, elapsedMs, open] of [
    ['a start cell', WITH_START, 762, 38],
    ['a layout with flags', WITH_FLAGS, 513, 1],
  ]) {
    it(`has the totals, the best time and the replay of ${name}`, async () => {
      const widget = await createWidget({ ...attributes, autosave: 'off', controls: 'all' });
      expect(widget.totals).to.eql({ games: 1, wins: 1, streak: 1, bestStreak: 1 });
      expect(widget.bestTimes.map((time) => time.elapsedMs)).to.eql([elapsedMs]);
      await openPanel(widget, 'stats');
      await press(widget, 'watch');
      await untilStatus(widget, 'replaying');
      await until(() => textOf(part(widget, 'summary')).includes(`of 0.${elapsedMs} s`));
    });

    it(`resumes the game on ${name}, still ranked`, async () => {
      const widget = await resume(attributes);
      const code = await widget.save();
      expect([code.slice(0, 4), verify(code).ranked]).to.eql(['ms3-', true]);
      widget.resume();
      expect(openCells(widget)).to.equal(open);
    });
  }

  it('resumes the game on a board from the level menu, in flag mode', async () => {
    const widget = await resume({ id: 'chosen', controls: 'all' });
    widget.resume();
    expect([widget.config.cols, openCells(widget), widget.flagMode]).to.eql([12, 50, true]);
  });

  for (const [mark, attributes] of [
    ['`behind`', { id: 'behind', layout: LAYOUT }],
    ['a `savedAt` of 0', { id: 'kept', seed: 'Tide' }],
  ]) {
    it(`resumes a save with ${mark} as one that lacks its last moves`, async () => {
      const widget = await resume(attributes);
      await untilNote(widget, 'without its last moves');
      expect(verify(await widget.save()).ranked).to.equal(false);
    });
  }

  it('resumes a first attempt that had a hint, whose end is the result of the day', async () => {
    const daily = { level: 'intermediate', daily: '' };
    const widget = await resume({ id: 'attempt', ...daily });
    widget.resume();
    expect(openCells(widget)).to.equal(23);
    for (let at = 0; widget.status === 'playing'; at++) widget.reveal(at >> 4, at % 16);
    const later = await createWidget(daily);
    expect(textOf(await until(() => part(later, 'today')))).to.include('First attempt');
  });

  it('resumes the player’s own game, and offers the shared one', async () => {
    const widget = await resume({ id: 'guest', layout: LAYOUT, links: '' });
    expect(widget.config.cols).to.equal(4);
    await press(widget, 'note');
    await until(() => widget.config.cols === 3);
    widget.resume();
    expect(boardText(widget)).to.equal('#1#/###/###');
  });

  it('gives a new tab the newest save of a board', async () => {
    const widget = await resume({ id: 'tabs', layout: LAYOUT });
    widget.resume();
    expect(boardText(widget)).to.equal('####/####/1###');
  });

  it('gives a reloaded tab its own save, though another is newer', async () => {
    Object.assign(sessionStorage, SESSION);
    const widget = await resume({ id: 'tabs', layout: LAYOUT });
    widget.resume();
    expect(boardText(widget)).to.equal('#2##/####/####');
  });

  it('asks the server for the seat that the tab had', async () => {
    Object.assign(sessionStorage, SESSION);
    const sent = [];
    class SilentSocket {
      constructor() {
        setTimeout(() => this.onopen?.());
      }
      send = (text) => sent.push(JSON.parse(text));
      close() {}
    }
    replace(window, 'WebSocket', SilentSocket);
    await createWidget({ id: 'seat', server: '/rooms', rows: 10, cols: 10, mines: 20 });
    const { room, secret } = JSON.parse(SESSION['mine-sweeper:v1:room:seat:0']);
    const hello = await until(() => sent[0]);
    expect(hello).to.include({ type: 'join', room, secret, attempt: 2, name: 'Zoë' });
  });

  it('has the daily streak and totals of both releases, and the later one’s result', async () => {
    const widget = await createWidget({ daily: '' });
    expect(widget.totals).to.eql({ games: 2, wins: 2, streak: 2, bestStreak: 2 });
    expect(textOf(await until(() => part(widget, 'daily')))).to.include('Streak: 2 days');
    expect(textOf(await until(() => part(widget, 'today')))).to.include('You won in 0.613 s');
  });

  it('exports what it did then, counts that file once, and keeps the damaged value', async () => {
    const widget = await createWidget({ level: 'expert', controls: 'all' });
    await openPanel(widget, 'stats');
    expectAllOfFile(await exportFile(widget));
    await importFile(widget, FILE);
    expectAllOfFile(await exportFile(widget));
    expect([...storedKeys('totals:'), ...storedKeys('daily:')]).to.eql([]);
    expect(storedKeys('damaged:').map((key) => localStorage[key])).to.eql(['[{"elapsedMs":']);
  });
});

describe('an exported file with every field', () => {
  it('is imported whole', async () => {
    const widget = await createWidget({ controls: 'all' });
    await openPanel(widget, 'stats');
    await importFile(widget, FILE);
    expectAllOfFile(await exportFile(widget));
  });
});
