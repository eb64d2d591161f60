/*
 * A weekly contest. Each name gets one room with one seat and one round, on the week's secret board.
 * A cookie stands in for the accounts that a real site has. docs/server.md says what it cannot prove.
 */
import { json } from 'node:stream/consumers';
import { attach } from 'mine-sweeper-element/server';
import { newSecret, openAttempts } from './attempts.js';

const BOARD = { rows: 12, cols: 12, mines: 26 };
const WEEK_MS = 7 * 24 * 3_600_000;
const A_MONDAY = Date.UTC(2024, 0, 1);

/** Letters, digits and a few signs, in words with one space between them. */
const NAME = /^(?=.{1,32}$)[\p{L}\p{M}\p{N}'’._-]+( [\p{L}\p{M}\p{N}'’._-]+)*$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** A room is held for half an hour, so one address may ask for only so many in that time. */
const ENTRIES = { most: 100, withinMs: 30 * 60_000 };

const refusal = (status, message) => Object.assign(new Error(message), { status });

/** Takes the WebSockets of /contest/rooms, and returns the handler for the other requests under /contest/. */
export function hostContest(server, { folder, periodMs = WEEK_MS, ...options }) {
  const attempts = openAttempts(folder);
  const thisWeek = () => Math.floor((Date.now() - A_MONDAY) / periodMs);

  const entriesFrom = new Map();
  setInterval(() => entriesFrom.clear(), ENTRIES.withinMs).unref();

  /** This week's attempt of the browser that sent a request. */
  async function attemptOf({ headers }) {
    const [, token, name] = /(?:^|; )contest=(\w+)\.([\w-]+)/.exec(headers.cookie ?? '') ?? [];
    const attempt =
      name && (await attempts.find(thisWeek(), Buffer.from(name, 'base64url').toString()));
    return attempt && attempt.token === token ? attempt : null;
  }

  const rooms = attach(server, {
    ...options,
    path: '/contest/rooms',

    async admit(request, { room }) {
      const attempt = await attemptOf(request);
      return attempt && attempt.room === room ? { name: attempt.name } : null;
    },

    async onRound({ room, players: [{ name, elapsedMs, code }] }) {
      // Once a week is over its replays show the board, so a round that ends later does not count.
      const week = thisWeek();
      const attempt = await attempts.find(week, name);
      if (attempt?.room === room) await attempts.finish(week, { name, elapsedMs, code });
    },
  });

  async function enter(request, response) {
    if (!(request.headers['content-length'] < 1000)) throw refusal(413, 'That is too long.');
    const given = (await json(request).catch(() => null))?.name;
    const name = typeof given === 'string' ? given.trim().replaceAll(/\s+/g, ' ') : '';
    if (!NAME.test(name) || INVISIBLE.test(name))
      throw refusal(400, 'Use up to 32 letters and digits.');
    if (await attemptOf(request)) throw refusal(409, 'You have had your attempt this week.');

    const week = thisWeek();
    const token = newSecret();
    if (!(await attempts.find(week, name))) {
      const { remoteAddress } = request.socket;
      const entries = (entriesFrom.get(remoteAddress) ?? 0) + 1;
      entriesFrom.set(remoteAddress, entries);
      if (entries > ENTRIES.most)
        throw refusal(429, 'Too many have entered from here. Try again later.');
      const room = await rooms.create({
        ...BOARD,
        seed: await attempts.seedOf(week),
        seats: 1,
        rounds: 1,
      });
      await attempts.begin(week, { name, token, room });
    }
    const attempt = await attempts.find(week, name);
    if (attempt.token !== token) throw refusal(409, 'That name has had its attempt this week.');
    const cookie = `${token}.${Buffer.from(name).toString('base64url')}`;
    response.setHeader(
      'set-cookie',
      `contest=${cookie}; Path=/contest; Max-Age=604800; HttpOnly; SameSite=Strict`,
    );
    return standingsFor(attempt);
  }

  /** A code holds the mines, so this week's stay here. */
  async function standingsFor(attempt) {
    const week = thisWeek();
    const withoutCode = ({ name, elapsedMs }) => ({ name, elapsedMs });
    const result = attempt && (await attempts.resultOf(week, attempt.name));
    return {
      endsAt: A_MONDAY + (week + 1) * periodMs,
      you: attempt && {
        name: attempt.name,
        room: attempt.room,
        result: result && withoutCode(result),
      },
      thisWeek: (await attempts.finishers(week)).map(withoutCode),
      lastWeek: await attempts.finishers(week - 1),
    };
  }

  async function answer(request, response) {
    const route = `${request.method} ${request.url}`;
    if (route === 'GET /contest/standings') return standingsFor(await attemptOf(request));
    if (route === 'POST /contest/enter') return enter(request, response);
    throw refusal(404, 'There is no such address.');
  }

  return async (request, response) => {
    const body = await answer(request, response).catch((error) => {
      if (!error.status) console.error(error);
      response.statusCode = error.status ?? 503;
      return {
        error: error.status ? error.message : 'The contest is not available. Try again later.',
      };
    });
    response.setHeader('cache-control', 'no-store').setHeader('content-type', 'application/json');
    response.end(JSON.stringify(body));
  };
}
