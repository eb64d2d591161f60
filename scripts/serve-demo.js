/*
 * Serves the demo and its rooms: on PORT if that is set, else on 8000, else on any free port. It
 * listens on loopback, unless HOST names another address, or 0.0.0.0 for all of this computer's.
 */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { hostContest } from '../demo/examples/contest/host.js';
import { attach } from '../dist/esm/server/index.js';

const { PORT, CONTEST_FOLDER = '.contest', CONTEST_REDIS, CONTEST_MINUTES } = process.env;
const HOST = process.env.HOST || '127.0.0.1';
const ROOMS = '/rooms';
const FOLDERS = new Map(['demo', 'dist', 'docs'].map((name) => [name, sirv(name, { dev: true })]));

/** The names under which this server is reached. Invitations use the first. */
function hostNames() {
  if (!['0.0.0.0', '::'].includes(HOST)) return [HOST.includes(':') ? `[${HOST}]` : HOST];
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family }) => family === 'IPv4');
  // The network of a home or an office is likelier to be meant than a container's.
  const rank = ({ address, internal }) => (internal ? 2 : Number(!address.startsWith('192.168.')));
  return addresses.sort((a, b) => rank(a) - rank(b)).map(({ address }) => address);
}

const HOSTS = hostNames();

/** The page itself names no server, since a file host has none. */
function pageWithRooms(port) {
  const address = `http://${HOSTS[0]}:${port}/demo/`;
  // A page that was opened as localhost would invite a phone to the phone's own localhost.
  const link = process.env.HOST ? ` share-url="${address}"` : '';
  return readFileSync('demo/index.html', 'utf8').replace(
    'id="game"',
    `id="game" server="${ROOMS}"${link}`,
  );
}

function respond(request, response) {
  if (/^\/demo\/(index\.html)?($|\?)/.test(request.url)) {
    return response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(pageWithRooms(request.socket.localPort));
  }
  const [, folder, rest] = /^\/([^/?]*)(.*)/.exec(request.url) ?? [];
  const serveFile = FOLDERS.get(folder);
  if (serveFile && rest.startsWith('/')) serveFile(Object.assign(request, { url: rest }), response);
  else if (serveFile || !folder) response.writeHead(302, { location: '/demo/' }).end();
  else response.writeHead(404).end('Not found');
}

async function serveOn(port) {
  const server = createServer();
  await once(server.listen(port, HOST), 'listening');
  const taken = server.address().port;
  const origins = process.env.HOST
    ? [...HOSTS, 'localhost'].map((host) => `http://${host}:${taken}`)
    : undefined;
  attach(server, { path: ROOMS, origins });
  const contest = hostContest(server, {
    origins,
    folder: CONTEST_FOLDER,
    redis: CONTEST_REDIS,
    periodMs: Number(CONTEST_MINUTES) * 60_000 || undefined,
  });
  server.on('request', (request, response) =>
    (request.url.startsWith('/contest/') ? contest : respond)(request, response),
  );
  return taken;
}

try {
  const port = await (PORT ? serveOn(Number(PORT)) : serveOn(8000).catch(() => serveOn(0)));
  console.log(`The demo is at http://${HOSTS[0]}:${port}/demo/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on HOST=${HOST} PORT=${PORT ?? 8000}: ${error.message}`);
  process.exitCode = 1;
}
