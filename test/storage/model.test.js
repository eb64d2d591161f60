/*
 * Two browsers, each with up to two tabs, do all that can cost a player something. The model knows
 * every game. Whatever it has and a browser has not, that browser's player must have been told of.
 */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../src/engine/random.ts';
import { encode } from '../../src/replay/encode.ts';
import { readBestTimes } from '../../src/storage/best-times.ts';
import { Store } from '../../src/storage/store.ts';
import { readTotals } from '../../src/storage/totals.ts';
import { exportData, importData } from '../../src/data/transfer.ts';
import { Profile } from '../support/profile.js';
import { createTable, lose, win } from '../support/table.js';

const BOARD = { rows: 5, cols: 5, mines: 6, firstClick: 'safe' };
const KEY = '5x5x6:safe';
const LINK = encode(createTable({ layout: '*.*./..../.*..' }).game.record);

/** Identifies a game: its mines, and what has been played. */
const stateOf = ({ field }) => `${field.layout.isMine.join('')} ${field.looks.join()}`;
const minesOf = (state) => state.split(' ')[0];

class Browser extends Profile {
  /** Results by id: those that must be here, and those that may be. */
  must = new Map();
  may = new Map();
  /** The states of games that were saved without complaint, and whose tabs have gone. */
  abandoned = [];
  /** The mines of games that were left after a complaint, and so may come back in any state. */
  doubtful = new Set();

  async arrive(session) {
    const tab = await this.open(BOARD, session);
    tab.changes.listen(
      ({ type, standing }) => type === 'end' && standing.ranked && this.#count(tab),
    );
    if (!tab.own.isUnderWay) {
      assert.deepEqual(this.abandoned, [], 'a saved game did not come back');
      return tab;
    }
    const state = stateOf(tab.own);
    if (this.abandoned.includes(state)) this.abandoned.splice(this.abandoned.indexOf(state), 1);
    else assert.ok(this.doubtful.delete(minesOf(state)), 'a game came back twice, or changed');
    assert.ok(tab.own.origin !== 'outdated-save' || tab.told.includes('saveOutdated'));
    return tab;
  }

  leave(tab, how) {
    if (tab.own.isUnderWay) {
      const wasTold = tab.autosave.hasFailed;
      this[how](tab);
      if (wasTold || tab.autosave.hasFailed) this.doubtful.add(minesOf(stateOf(tab.own)));
      else this.abandoned.push(stateOf(tab.own));
    } else this[how](tab);
    this.noteEvictions(tab);
  }

  noteEvictions(tab) {
    if (!tab.told.splice(0).includes('saveDropped')) return;
    for (const state of this.abandoned.splice(0)) this.doubtful.add(minesOf(state));
  }

  check() {
    const store = new Store('mine-sweeper', () => this.backend, assert.fail);
    const { games, wins } = readTotals(store, KEY);
    const [must, may] = [this.must, this.may].map((results) => [...results.values()]);
    const winsOf = (results) => results.filter((time) => time !== null).sort((a, b) => a - b);
    assert.ok(games >= must.length, `only ${games} of ${must.length} games are counted`);
    assert.ok(games <= may.length, `${games} games are counted of ${may.length}`);
    assert.ok(wins >= winsOf(must).length && wins <= winsOf(may).length);

    const best = readBestTimes(store, KEY).map(({ elapsedMs }) => elapsedMs);
    assert.equal(new Set(best).size, best.length, 'a time is listed twice');
    for (const time of best) assert.ok(may.includes(time));
    for (const time of winsOf(must))
      assert.ok(best.includes(time) || time > best[9], `${time} is lost`);
  }

  #count(tab) {
    const { game } = tab;
    const id = game.field.layout.isMine.join('') + game.elapsedMs;
    const time = game.status === 'won' ? game.elapsedMs : null;
    assert.ok(!this.may.has(id), 'a game was counted twice');
    this.may.set(id, time);
    if (!tab.picture.isUnsaved) this.must.set(id, time);
  }
}

/** Each step takes its own time, so that no two games take the same. */
function begin({ tab, random, step }) {
  if (tab.game.field.isOver) tab.pressFace();
  tab.apply('resume');
  tab.move('reveal', tab.game.field.layout?.isMine.indexOf(0) ?? random(25));
  tab.world.time += 1_000_000 * (1 + random(400)) + step;
}

const STEPS = {
  begin,
  flag: (at) => (begin(at), at.tab.move('mark', at.tab.game.field.layout.isMine.lastIndexOf(1))),
  win: (at) => (begin(at), win(at.tab)),
  lose: (at) => (begin(at), lose(at.tab)),
  face: ({ tab }) => tab.pressFace(),
  link: ({ tab }) => tab.load(LINK, 'player'),
  reload: ({ browser, tab }) => (browser.leave(tab, 'close'), browser.arrive(tab.session)),
  close: ({ browser, tab }) => browser.leave(tab, 'close'),
  kill: ({ browser, tab }) => browser.leave(tab, 'kill'),
  newTab: ({ browser }) => browser.tabs.size < 2 && browser.arrive(),
  fill: ({ browser, random }) => (browser.backend.room = browser.backend.used + random(120)),
  free: ({ browser }) => (browser.backend.room = Infinity),
  freeAgain: (at) => STEPS.free(at),
  carry({ browser, tab, other }) {
    const [source] = other.tabs;
    if (!source) return;
    // Unfinished games that travel have a model of their own, in test/data/devices.test.js.
    importData(tab.store, { ...exportData(source.store), games: {} });
    for (const entry of other.may) browser.may.set(...entry);
    if (tab.store.isUpToDate) for (const entry of other.must) browser.must.set(...entry);
  },
};

for (let seed = 0; seed < Number(process.env.SEEDS ?? 40); seed++) {
  test(`nothing is lost in silence or counted twice, with seed ${seed}`, async ({ mock }) => {
    const random = createRandom(`model ${seed}`);
    const dice = createRandom(`mines ${seed}`);
    mock.method(Math, 'random', () => dice(2 ** 30) / 2 ** 30);
    const pick = (list) => list[random(list.length)];
    const browsers = [new Browser(), new Browser()];
    for (let step = 0; step < 300; step++) {
      const [browser, other] = random(3) ? browsers : browsers.toReversed();
      const tab = browser.tabs.size ? pick([...browser.tabs]) : await browser.arrive();
      await STEPS[pick(Object.keys(STEPS))]({ browser, other, tab, random, step });
      await browser.settle();
      for (const each of browser.tabs) browser.noteEvictions(each);
      browser.check();
    }
    assert.ok(browsers[0].must.size > 5);
  });
}
