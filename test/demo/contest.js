/* What `npm start` serves beyond files, with its contest on two processes. It needs `redis-server`, so `npm test` leaves it out. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  assertAccessible,
  known,
  openPlayer,
  press,
  reaches,
  reveal,
  shows,
} from '../features/together/widgets.js';
import { findWidget, read, until } from '../support/page-play.js';
import { startRedis, temporaryFolder } from '../support/programs.js';
import { beginRound, clear, createPlayer, refusalOf, SIZE, waitFor } from '../support/rooms.js';
import { startSite } from '../support/site.js';

const site = await startSite();

async function startHost(t, env) {
  const host = spawn(process.execPath, ['scripts/serve-demo.js'], { env: { PORT: '0', ...env } });
  t.after(() => host.kill());
  return /http:\/\/[^/]+/.exec(await once(host.stdout, 'data'))[0];
}

const enter = (origin, name, cookie = '') =>
  fetch(`${origin}/contest/enter`, {
    method: 'POST',
    body: JSON.stringify({ name }),
    headers: { cookie },
  });

const pageSays = ({ page }, text) =>
  page.waitForFunction((each) => document.body.innerText.includes(each), { polling: 50 }, text);

test('the demo’s section on playing together opens the panel for rooms', async (t) => {
  const ada = await openPlayer(t, site, `${await startHost(t)}/demo/`);
  await (await ada.page.waitForSelector('#together .download button', { visible: true })).click();
  await shows(ada, 'New room');
});

test('two players get one board and one attempt each, and the replays come after the week', async (t) => {
  const folder = temporaryFolder(t);
  const env = { CONTEST_FOLDER: folder, CONTEST_REDIS: (await startRedis(t)).url };
  const [first, second] = await Promise.all([startHost(t, env), startHost(t, env)]);
  const connect = (origin, to, cookie) =>
    createPlayer(t, `${origin.replace('http', 'ws')}/contest/rooms`, to, '', {
      headers: { cookie },
    });

  const ada = await openPlayer(t, site, `${first}/demo/examples/contest/`);
  await (await ada.page.waitForSelector('form:not([hidden]) input')).type('Ada\n');
  await pageSays(ada, 'this is your one attempt');
  await assertAccessible(ada);
  await press(ada, 'ready');

  const replies = await Promise.all([enter(first, 'Bo'), enter(second, ' ｂｏ')]);
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
  const reply = replies.find(({ ok }) => ok);
  const [cookie] = reply.headers.get('set-cookie').split(';');
  const { room } = (await reply.json()).you;
  const bo = connect(second, { room }, cookie);
  await waitFor(() => bo.state);
  await beginRound([bo]);
  await reaches(ada, 'playing');
  const cellsOf = ({ game }) => game.evaluate(({ view }) => [...view.cells]);
  assert.deepEqual(
    await cellsOf(ada),
    Array.from(bo.mirror.looks, (look) => (look < 9 ? look : -1)),
  );

  await reveal(ada, (await known(ada)).safe[0]);
  const board = await cellsOf(ada);
  await ada.page.reload();
  ada.game = await findWidget(ada.page);
  await reaches(ada, 'playing');
  assert.deepEqual(await cellsOf(ada), board);

  const { id: adasRoom } = await read(ada.game, 'room');
  for (const [to, who] of [
    [{ room: adasRoom }, cookie],
    [{ room }, ''],
    [{ room, watch: true }, cookie],
    [{ settings: { mode: 'race', ...SIZE } }, cookie],
  ])
    assert.equal((await refusalOf(connect(first, to, who))).reason, 'not-admitted');
  await clear(bo);
  for (const [name, who, status] of [
    ['Bo', '', 409],
    ['Cy', cookie, 409],
    ['B\u034fo', '', 400],
    [7, '', 400],
  ])
    assert.equal((await enter(first, name, who)).status, status);

  for (const name of ['recall', 'give-up', 'confirm']) await press(ada, name);
  await shows(ada, 'You did not finish');
  await pageSays(ada, 'Ada, you did not finish');
  assert.deepEqual(await cellsOf(ada), board);
  assert.deepEqual(await ada.game.$$eval('>>> .card button', (all) => all.length), 0);

  const [week] = readdirSync(folder);
  const seed = JSON.parse(readFileSync(join(folder, week, 'seed'), 'utf8'));
  const standings = await (
    await fetch(`${first}/contest/standings`, { headers: { cookie } })
  ).text();
  assert.deepEqual(
    JSON.parse(standings).thisWeek.map(({ elapsedMs }) => elapsedMs),
    [bo.you.elapsedMs],
  );
  assert.doesNotMatch(standings + bo.texts.join(), new RegExp(`${seed}|ms\\d-`));

  renameSync(join(folder, week), join(folder, String(week - 1)));
  await ada.page.reload();
  await (await ada.page.waitForSelector('#last-week button')).click();
  await until(await ada.page.$('#replay'), ({ status }) => status === 'replaying');
  assert.deepEqual(ada.page.errors, []);
});
