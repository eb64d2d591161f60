import { expect } from '@open-wc/testing';
import { decode } from '../../../src/replay/decode.js';
import { encode } from '../../../src/replay/encode.js';
import { verify } from '../../../src/replay/index.js';
import { keyboard, mouse, painted, touch } from '../../support/input.js';
import { announcement, boardText, cell, createWidget, part, until } from '../../support/widget.js';
import {
  expectAccessible,
  replace,
  SMALL,
  storedKeys,
  textOf,
  win,
} from '../../support/scenarios.js';

const STEPS = ['1###/####/####', '1F##/####/####', '1F##/####/###!'];

/** A lost game of three moves, which are this far apart. */
async function recorded(gapMs = 600_000) {
  const source = await createWidget({ layout: SMALL, storage: 'off', controls: 'none' });
  source.reveal(0, 0);
  source.mark(0, 1);
  source.reveal(2, 3);
  source.remove();
  const record = decode(await source.save());
  const moves = record.moves.map((move, at) => ({ ...move, time: at * gapMs }));
  return encode({ ...record, moves, elapsedMs: 2 * gapMs });
}

async function watch() {
  const code = await recorded();
  const element = await createWidget({ rows: 3, cols: 4 });
  await element.replay(code);
  await until(() => part(element, 'last-move'));
  return element;
}

function isPlaying(element) {
  return part(element, 'play-button').ariaLabel === 'Pause';
}

describe('a replay', () => {
  it('plays to the end with no event and no write, and leaves the game as it was', async () => {
    const code = await recorded(50);
    const element = await createWidget({ level: 'expert', autosave: '' });
    element.reveal(5, 5);
    await element.replay(code);
    const { elapsedMs } = decode(await element.save());
    const writes = [];
    replace(Storage.prototype, 'setItem', (key) => writes.push(key));
    element.events.length = 0;

    await until(() => element.cellAt(2, 3).state === 'exploded');
    expect([element.status, element.elapsedMs, element.stats.right]).to.eql(['replaying', 100, 1]);
    expect([element.reveal(1, 1), element.undo(), element.pause()]).to.eql([false, false, false]);
    expect(await element.hint()).to.equal(null);
    expect(decode(await element.save())).to.include({ elapsedMs, ranked: true });
    element.stopReplay();
    expect([element.status, element.cellAt(5, 5).count]).to.eql(['playing', 0]);
    expect([element.events.length, writes]).to.eql([0, []]);
  });

  it('returns to a paused game paused, after a second replay too', async () => {
    const element = await createWidget({ layout: SMALL });
    element.reveal(0, 0);
    for (const status of ['playing', 'paused']) {
      await element.replay();
      await element.replay();
      element.stopReplay();
      expect(element.status).to.equal(status);
      element.pause();
    }
  });

  it('of the game under way unranks it, since it shows the board with the clock stopped', async () => {
    const element = await createWidget({ layout: SMALL });
    element.reveal(0, 0);
    await element.replay();
    element.stopReplay();
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(false);
  });

  it('reads no storage from frame to frame, under the statistics too', async () => {
    const element = await watch();
    part(element, 'stats-button').click();
    await until(() => part(element, 'stats-panel'));
    const { elapsedMs } = element;
    const reads = [];
    replace(Storage.prototype, 'getItem', (key) => (reads.push(key), null));
    await until(() => element.elapsedMs > elapsedMs + 100);
    expect(reads).to.eql([]);
  });

  const pointers = { mouse: (target) => mouse.click(target), touch: (target) => touch.tap(target) };
  for (const [name, press] of Object.entries(pointers)) {
    it(`is stepped, scrubbed, played and left by ${name}`, async () => {
      const element = await watch();
      await press(part(element, 'forward-button'));
      await until(() => boardText(element) === STEPS[1] && !isPlaying(element));
      expect(part(element, 'last-move')).to.equal(cell(element, 0, 1));
      await press(part(element, 'back-button'));
      await until(() => boardText(element) === STEPS[0]);

      const { left, top, width, height } = part(element, 'scrubber').getBoundingClientRect();
      await press({ x: left + width * 0.75, y: top + height / 2 });
      await until(() => boardText(element) === STEPS[1]);
      await press(part(element, 'play-button'));
      await until(() => isPlaying(element));
      await press(part(element, 'stop-button'));
      await until(() => element.status === 'ready');
    });
  }

  it('is run by keys, reads out each step, and keeps the focus', async () => {
    const code = await recorded();
    const element = await createWidget({ layout: SMALL });
    cell(element, 0, 0).focus();
    await element.replay(code);
    await until(() => element.shadowRoot.activeElement === part(element, 'play-button'));
    await until(() => part(element, 'last-move'));
    await keyboard.press('p');
    await until(() => !isPlaying(element));
    await keyboard.press('Tab', 'Enter');
    await until(() => announcement(element) === 'Row 1, column 2. flag');
    while (element.shadowRoot.activeElement !== part(element, 'scrubber'))
      await keyboard.press('Shift+Tab');
    await keyboard.press('End');
    await until(() => textOf(element, 'summary') === '1,200.000 s of 1,200.000 s');
    await expectAccessible(element);

    await keyboard.press('o', 'Escape');
    await until(() => element.shadowRoot.activeElement?.role === 'gridcell');
    win(element);
    expect(element.events.of('game-win')[0].ranked).to.equal(true);
  });

  it('runs at the chosen speed, and starts again from its end', async () => {
    const code = await recorded(1000);
    const element = await createWidget({ rows: 3, cols: 4 });
    let onFrame;
    replace(window, 'requestAnimationFrame', (callback) => ((onFrame = callback), 1));
    await element.replay(code);
    const speed = await until(() => part(element, 'speed'));
    speed.value = '8';
    speed.dispatchEvent(new Event('change'));
    const times = [0, 100, 200, 300].map((now) => (onFrame(now), element.elapsedMs));
    expect(times).to.eql([0, 800, 1600, 2000]);
    part(element, 'play-button').click();
    expect(boardText(element)).to.equal(STEPS[0]);
  });

  it('opens from its button after a game, and ends with a new game', async () => {
    const element = await createWidget({ layout: SMALL });
    win(element);
    await mouse.click(await until(() => part(element, 'replay-button')));
    await until(() => part(element, 'replay-bar'));
    element.newGame();
    await until(() => element.status === 'ready' && !part(element, 'replay-bar'));
  });

  it('stands still out of the page', async () => {
    const element = await watch();
    element.remove();
    await painted();
    const { elapsedMs } = element;
    await painted();
    await painted();
    expect(element.elapsedMs).to.equal(elapsedMs);
  });

  it('rejects a bad code, and the game goes on', async () => {
    const element = await createWidget({ layout: SMALL });
    element.reveal(0, 0);
    expect(await element.replay('nonsense').catch((error) => error)).to.be.an('error');
    expect(element.status).to.equal('playing');
  });
});

describe("a best time's replay", () => {
  it('is watched from the statistics, and cleared with its time', async () => {
    const element = await createWidget({ layout: SMALL });
    win(element);
    const won = boardText(element);
    await until(() => storedKeys('replay:').length);
    element.newGame();
    await element.updateComplete;
    await mouse.click(part(element, 'stats-button'));
    (await until(() => part(element, 'watch-button'))).scrollIntoView({ block: 'nearest' });
    await mouse.click(part(element, 'watch-button'));
    await until(() => element.status === 'replaying' && boardText(element) === won);
    element.clearBestTimes();
    expect(storedKeys('replay:')).to.eql([]);
  });

  it('is kept although a listener moves on to another board', async () => {
    const element = await createWidget({ layout: '.*' });
    element.addEventListener('game-win', () => {
      element.layout = '*.../..../....';
      element.newGame();
    });
    element.reveal(0, 0);
    const key = await until(() => storedKeys('replay:')[0]);
    const [{ id }] = JSON.parse(localStorage[storedKeys('best:1x2x1')[0]]);
    expect(key).to.equal(`mine-sweeper:v1:replay:${id}`);
    const { status, config } = verify(JSON.parse(localStorage[key])[0]);
    expect([status, config.layout]).to.eql(['won', '.*']);
  });

  it('makes way for a time when storage is full', async () => {
    const element = await createWidget({ layout: SMALL });
    localStorage['mine-sweeper:v1:replay:old'] = JSON.stringify(['x'.repeat(1000), 0]);
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage[count++] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
    win(element);
    expect(storedKeys('replay:old')).to.eql([]);
    expect((await createWidget({ layout: SMALL })).bestTimes).to.have.length(1);
  });
});
