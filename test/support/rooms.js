/* Servers of rooms on loopback, and players who know only what a server sends them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { RoomClient } from '../../src/room/client/client.ts';
import { attach } from '../../src/server/index.ts';
import { probabilities } from '../../src/solver/index.ts';

/** Its start never clears it, and it always has a mine that can be proved. */
export const SIZE = { rows: 10, cols: 10, mines: 20 };

export async function waitFor(condition, timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(5)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Never came true: ${condition}`);
}

/** `rounds` and `events` fill with what `onRound` and `onEvent` get. */
export async function startRooms(context, { limits, http = createServer(), ...options } = {}) {
  const [rounds, events] = [[], []];
  const rooms = attach(http, {
    limits: { countdownMs: 50, ...limits },
    onRound: (round) => rounds.push(round),
    onEvent: (event) => events.push(event),
    ...options,
  });
  context.after(() => rooms.close().then(() => http.close()));
  await rooms.ready;
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return { url: `ws://127.0.0.1:${http.address().port}`, http, rooms, rounds, events };
}

/** Runs a command that prints its `ws://` address. */
export async function startCommand(
  context,
  args = [],
  { command = ['dist/esm/server/command.js'], ...options } = {},
) {
  const child = spawn(process.execPath, [...command, '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
    ...options,
  });
  context.after(() => child.kill('SIGKILL'));
  const output = { text: '' };
  child.stdout.on('data', (data) => (output.text += data));
  const [url] = await waitFor(() => /ws:\S+/.exec(output.text));
  return {
    url,
    output,
    child,
    health: async () => (await fetch(`${url.replace('ws', 'http')}/health`)).status,
  };
}

/** A client with `heard`, its events, and `texts`, all that it received. `url` may be changed. `options` are those of `ws`. */
export function createPlayer(context, url, to, name = '', options = {}) {
  const [heard, texts] = [[], []];
  const world = {
    open: () =>
      new WebSocket(client.url, options).on('message', (data) => texts.push(String(data))),
    now: () => performance.now(),
    onEvent: (event) => heard.push(event),
  };
  const client = Object.assign(new RoomClient(world, to, name), { url, heard, texts });
  client.connect();
  context.after(() => client.leave());
  return client;
}

export const refusalOf = (player) =>
  waitFor(() => player.heard.find(({ type }) => type === 'refused'));

/** One player for each address, in one room. */
export async function gather(context, urls, mode, size = SIZE) {
  const players = [];
  for (const url of urls) {
    const to = players.length ? { room: players[0].state.id } : { settings: { mode, ...size } };
    players.push(createPlayer(context, url, to, `P${players.length}`));
    await waitFor(() => players.at(-1).state);
  }
  return players;
}

export async function beginRound(players) {
  const round = players[0].state.round + 1;
  for (const player of players) player.setReady(true);
  await waitFor(() => players.every(({ state, mirror }) => state.round === round && mirror.opened));
}

/** The covered cells that are sure to be safe, and to be mines. */
export function certainties({
  rows,
  cols,
  mines,
  looks,
  cells = Array.from(looks, (look) => (look < 9 ? look : -1)),
}) {
  const { values } = probabilities({ rows, cols, mines, cells });
  const where = (isSo) => [...cells.keys()].filter((cell) => cells[cell] < 0 && isSo(values[cell]));
  return { safe: where((risk) => risk === 0), mines: where((risk) => risk > 1 - 1e-9) };
}

export const answered = (player) => waitFor(() => !player.ticket.unanswered.length);

export async function step(player) {
  await waitFor(() => player.move('reveal', certainties(player.mirror).safe[0]));
  await answered(player);
}

export async function clear(player) {
  while (!player.mirror.isOver) await step(player);
}
