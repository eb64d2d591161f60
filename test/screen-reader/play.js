/* Plays through Orca, and judges by its speech alone. docs/contributing.md says what it needs. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { browserName, launchBrowser, launchOptions } from '../support/browser.js';
import { certainties, gather, startRooms } from '../support/rooms.js';
import { serve } from '../support/server.js';
import { Orca } from './orca.js';

const routes = {};
const orca = new Orca();
await orca.start();
const server = await serve({ routes });
const browser = await launchBrowser({
  headless: false,
  defaultViewport: null,
  env: orca.env,
  args:
    browserName === 'chromium' ? ['--force-renderer-accessibility', '--window-size=1100,950'] : [],
  extraPrefsFirefox: { ...launchOptions().extraPrefsFirefox, 'accessibility.force_disabled': -1 },
});
after(() => Promise.all([browser.close(), server.close()]).finally(() => orca.stop()));
const [page] = await browser.pages();

async function tabTo(pattern, key = 'Tab') {
  for (let presses = 0; presses < 20; presses++) {
    const speech = await orca.press(key);
    if (pattern.test(speech)) return speech;
  }
  assert.fail(`Nothing said ${pattern}`);
}

/** Loads a board and tabs to it. Gives what was said on arriving. */
async function visit(attributes, fragment = '') {
  const path = `/${Object.keys(routes).length}`;
  routes[path] =
    `<!doctype html><html lang="en"><title>A game</title><script src="/dist/mine-sweeper.js"></script>
    <a href="#">Before</a><mine-sweeper storage="off" ${attributes}></mine-sweeper><a href="#">After</a>`;
  await page.goto(server.origin + path + fragment);
  await page.bringToFront();
  await orca.listen(5000);
  await page.focus('a');
  await orca.listen(3000);
  return tabTo(/Minefield/);
}

const hear = async (key, pattern) => assert.match(await orca.press(key), pattern);

test('a game is won from the speech alone, with its probabilities and hints', async () => {
  const arrival = await visit('layout="..../..../.*.*" controls="hint probabilities"');
  assert.match(arrival, /Enter opens/);
  await hear('Return', /8 cells opened/);
  await hear('j', /row 3.*column 1/i);
  await hear('a', /above: 1/);
  await hear('o', /chance of a mine/);
  await hear('Right', /covered, risk \d+ ?(%|percent)/);
  await hear('o', /probabilities off/);

  let speech = '';
  for (let moves = 0; moves < 8 && !/You won/.test(speech); moves++) {
    const hint = await orca.press('h');
    assert.match(
      hint,
      /Row \d, column \d is (safe|a mine).*at row \d, column \d.*Enter makes that move/,
    );
    speech = await orca.press('Return');
    assert.match(speech, /a mine\./.test(hint) ? /flag/ : /opened|You won/);
  }
  assert.match(speech, /You won/);
});

test('a turned board is won from the speech alone, which follows it as it is drawn', async () => {
  const style = 'style="width: 250px; --mine-sweeper-cell-size: 40px"';
  assert.match(
    await visit(`rows="3" cols="8" mines="3" seed="a" no-guess controls="hint" ${style}`),
    /8 by 3/,
  );
  await hear('End', /row 1\b.*column 3/i);
  await hear('ctrl+End', /row 8.*column 3/i);
  let speech = await orca.press('Return');
  for (let moves = 0; moves < 24 && !/You won/.test(speech); moves++) {
    const [, row, col] = /Row (\d), column (\d) is (safe|a mine)/.exec(await orca.press('h'));
    await hear('s', new RegExp(`Row ${row}, column ${col}`));
    speech = await orca.press('Return');
  }
  assert.match(speech, /You won/);
});

test('a race is joined by its invitation and won', async (t) => {
  const { url } = await startRooms(t, { limits: { countdownMs: 1500 } });
  const [rival] = await gather(t, [url], 'race', { rows: 4, cols: 5, mines: 4 });
  await visit(`server="${url}" controls="together" player-name="Ada"`, `#room=${rival.state.id}`);
  await tabTo(/Join/);
  await hear('Return', /Race/);
  await tabTo(/I’m ready/);
  await hear('Return', /Ready. Waiting for the others/);
  rival.setReady(true);
  let speech = '';
  for (let waits = 0; waits < 5 && !/Go!/.test(speech); waits++) speech += await orca.listen(3000);
  assert.match(speech, /Starting in.*Go!/s);
  await hear('s', /P0 \d+ ?(%|percent)/);

  // The solver stands in for the player's reasoning.
  for (let moves = 0; moves < 16 && !/You won/.test(speech); moves++) {
    const view = await page.$eval('mine-sweeper', ({ view }) => ({
      ...view,
      cells: [...view.cells],
    }));
    const [cell] = certainties(view).safe;
    await orca.press('ctrl+Home');
    for (let row = 0; row < Math.floor(cell / 5); row++) await orca.press('Down');
    for (let col = 0; col < cell % 5; col++) await orca.press('Right');
    speech = await orca.press('Return');
    assert.match(speech, /opened|You won/);
  }
  assert.match(speech, /You won/);
  await tabTo(/Rematch/);
});

test('a question mark, a pause and a loss are each told once, and say what to do', async () => {
  await visit('layout="..*./..../*..*" controls="pause hint"');
  await hear('Return', /opened/);
  for (const key of ['End', 'f', 'f', 'Left']) await orca.press(key);
  await hear('Right', /question mark/);
  await hear('p', /Enter to resume/);
  await hear('Return', /Resumed/);
  await orca.press('Left');
  const loss = `${await orca.press('Return')} ${await orca.listen(1500)}`;
  assert.equal(loss.match(/You hit a mine/g)?.length, 1);
});

test('each jump on 100×100 says where it landed', async () => {
  await visit('rows="100" cols="100" controls="none"');
  await hear('End', /row 1\b.*column 100/i);
  await hear('ctrl+End', /row 100.*column 100/i);
  await hear('Home', /row 100.*column 1\b/i);
  await hear('Prior', /row 90.*column 1\b/i);
  await hear('ctrl+Home', /row 1\b.*column 1\b/i);
});

test('a panel says its name and one control, and closing it names where the focus went', async () => {
  await visit('controls="levels settings help"');
  for (const name of ['Help', 'Settings', 'Level']) {
    await tabTo(new RegExp(name), 'shift+Tab');
    const speech = await orca.press('Return');
    assert.match(speech, /Help|Settings|Choose a board/);
    assert.match(speech, /Close/);
    // Chromium reports the value of each new list box, which Orca reads.
    if (name !== 'Settings') assert.ok(speech.length < 120);
    await hear('Escape', /Closed: (Help|Settings|Choose a board)/);
  }
});

test('browsing names the counter and the clock', async () => {
  await visit('controls="none"');
  await tabTo(/Before/, 'shift+Tab');
  await tabTo(/Time: 0 seconds/, 'Down');
});
