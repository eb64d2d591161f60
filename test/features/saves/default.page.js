/* Autosave with no attribute, with real clicks, in both bundles. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { challengeOf } from '../../../src/replay/challenge.ts';
import { encode } from '../../../src/replay/encode.ts';
import {
  clickCell,
  clickPart,
  findPart,
  findWidget,
  read,
  until,
} from '../../support/page-play.js';
import { MODULE, SCRIPTS, startSite } from '../../support/site.js';
import { begin, createTable, WALL, win } from '../../support/table.js';

const site = await startSite();
const PLAIN = '<mine-sweeper></mine-sweeper>';
const BOARD = `<mine-sweeper layout="${WALL}"></mine-sweeper>`;
const { record: WON } = win(await begin(createTable({ layout: WALL }))).game;

const savesOf = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':save:')));
const untilSaved = (page) =>
  page.waitForFunction(() => Object.keys(localStorage).join().includes(':save:'), { polling: 20 });
const untilStatus = (widget, status) => until(widget, (game, is) => game.status === is, status);
const cellsOf = (widget) => widget.evaluate(({ view }) => [...view.cells].join());
const reload = async (page) => (await page.reload(), findWidget(page));

/** A page whose game has had one real click, and is saved. */
async function played(t, html) {
  const page = await site.open(t, html);
  const widget = await findWidget(page);
  await clickCell(widget, 0, 0);
  await untilSaved(page);
  return { page, widget, cells: await cellsOf(widget) };
}

async function assertComesBack(widget, cells) {
  await untilStatus(widget, 'paused');
  await clickPart(widget, 'resume-button');
  assert.equal(await cellsOf(widget), cells);
}

for (const [name, script] of Object.entries(SCRIPTS)) {
  describe(`the plain tag in the ${name}`, () => {
    test('has its game back after a reload, until the player starts anew', async (t) => {
      const { page, cells } = await played(t, script + PLAIN);
      await assertComesBack(await reload(page), cells);
      const widget = await reload(page);
      await clickPart(widget, 'start-anew-button');
      await untilStatus(widget, 'ready');
      assert.deepEqual([await savesOf(page), page.errors, page.warnings], [[], [], []]);
    });

    test('has its game back after its tab was closed', async (t) => {
      const watcher = await site.open(t, '');
      const closed = await site.browser.newPage();
      await closed.goto(site.server.origin + site.publish(script + PLAIN));
      const widget = await findWidget(closed);
      await clickCell(widget, 4, 4);
      await untilSaved(closed);
      const cells = await cellsOf(widget);
      await closed.close();
      await watcher.waitForFunction(async () => !(await navigator.locks.query()).held.length);
      await assertComesBack(await findWidget(await site.open(t, script + PLAIN)), cells);
    });

    for (const [what, code] of Object.entries({
      'moves as the page loads': 'game.reveal(0, 6)',
      'starts a game as the page loads': 'game.newGame(), game.reveal(0, 6)',
      'moves once the saved game is back': 'await game.save(), game.reveal(0, 6)',
    })) {
      test(`lets a script go ahead that ${what}, and keeps the player’s game`, async (t) => {
        const { page, cells } = await played(t, script + BOARD);
        const scripted = `<script type="module">
          const game = document.querySelector('mine-sweeper');
          window.outcome = [(${code}), game.status, game.cellAt(0, 0).state];
        </script>`;
        await page.goto(site.server.origin + site.publish(script + BOARD + scripted));
        const outcome = await page.waitForFunction(() => window.outcome);
        assert.deepEqual(await outcome.jsonValue(), [true, 'playing', 'covered']);
        const widget = await findWidget(page);
        await clickPart(widget, 'note-button');
        assert.equal((await savesOf(page)).length, 1);
        assert.doesNotMatch(
          await widget.evaluate(
            ({ shadowRoot }) => shadowRoot.querySelector('[role=status]').textContent,
          ),
          /New game/,
        );
        await assertComesBack(widget, cells);
      });
    }
  });
}

test('a board that only a script has moved on is not kept, until the player moves', async (t) => {
  const page = await site.open(t, MODULE + BOARD);
  const widget = await findWidget(page);
  await widget.evaluate((game) => (game.reveal(0, 0), game.save()));
  assert.deepEqual(await savesOf(page), []);
  await clickCell(widget, 0, 3, 'right');
  const cells = await cellsOf(widget);
  await assertComesBack(await reload(page), cells);
});

test('a host’s button ends the saved game, but not the click that puts the tag in the page', async (t) => {
  const { page } = await played(t, MODULE + BOARD);
  const app = `<button>Play</button><template>${BOARD}</template><script>
    document.querySelector('button').onclick = () => {
      document.body.append(document.querySelector('template').content);
      document.querySelector('mine-sweeper').newGame();
    };
  </script>`;
  await page.goto(site.server.origin + site.publish(MODULE + app));
  await page.click('button');
  const widget = await findWidget(page);
  await clickPart(widget, 'note-button');
  await untilStatus(widget, 'paused');
  await page.click('button');
  assert.deepEqual([await read(widget, 'status'), await savesOf(page)], ['ready', []]);
});

test('`autosave="off"` keeps nothing', async (t) => {
  const page = await site.open(t, MODULE + BOARD.replace(' ', ' autosave="off" '));
  const widget = await findWidget(page);
  await clickCell(widget, 0, 0);
  await widget.evaluate((game) => game.save());
  assert.deepEqual([await read(await reload(page), 'status'), await savesOf(page)], ['ready', []]);
});

test('a visitor with no save plays while autosave is on its way, and loses nothing', async (t) => {
  let release;
  const isWanted = new Promise((resolve) => (release = resolve));
  const page = await site.visit(t, site.publish(MODULE + PLAIN), async (page) => {
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (/saves/.test(request.url())) await isWanted;
      await request.continue();
    });
  });
  const widget = await findWidget(page);
  assert.equal(await read(widget, 'status'), 'ready');
  await clickCell(widget, 4, 4);
  await untilStatus(widget, 'playing');
  assert.deepEqual(await savesOf(page), []);
  release();
  await untilSaved(page);
});

test('the day’s attempt goes on after a reload, and is ranked', async (t) => {
  const page = await site.open(t, `${MODULE}<mine-sweeper daily></mine-sweeper>`);
  await clickPart(await findWidget(page), 'start');
  await untilSaved(page);
  const widget = await reload(page);
  await clickPart(widget, 'resume-button');
  const days = await widget.evaluate(async (game) => {
    const { bestMove } = await import('/dist/esm/solver/index.js');
    while (game.status === 'playing') game.reveal(bestMove(game.view).row, bestMove(game.view).col);
    return game.days;
  });
  assert.deepEqual([days.streak, days.results[days.today].ranked], [1, true]);
});

describe('a link', () => {
  const LINKED = `${MODULE}<mine-sweeper links></mine-sweeper>`;
  const untilCols = (widget, cols) => until(widget, ({ view }, are) => view.cols === are, cols);

  test('is back after a reload, before a move, after one, and after the end', async (t) => {
    const page = await site.visit(t, `${site.publish(LINKED)}#game=${encode(challengeOf(WON))}`);
    await untilSaved(page);
    let widget = await reload(page);
    await untilCols(widget, 7);
    await clickCell(widget, 0, 0);
    const cells = await cellsOf(widget);
    await assertComesBack((widget = await reload(page)), cells);
    await clickCell(widget, 0, 6);
    await untilStatus(widget, 'won');
    await untilStatus(await reload(page), 'won');
  });

  test('is in front of the player’s own game after a reload, and behind it on a new visit', async (t) => {
    const { page, widget, cells } = await played(t, LINKED);
    const address = page.url();
    await page.goto(`${address}#game=${encode(challengeOf(WON))}`);
    await untilCols(widget, 7);
    await clickCell(widget, 0, 0);
    await untilCols(await reload(page), 7);
    await page.goto('about:blank');
    await page.goto(address);
    const later = await findWidget(page);
    await findPart(later, 'note-button');
    await assertComesBack(later, cells);
  });

  test('to a replay is back after a reload', async (t) => {
    const page = await site.visit(t, `${site.publish(LINKED)}#replay=${encode(WON)}`);
    await untilStatus(await findWidget(page), 'replaying');
    await untilStatus(await reload(page), 'replaying');
  });
});
