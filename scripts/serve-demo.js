/* Serves the demo and its rooms on loopback: on PORT if that is set, else on 8000, else on any free port. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { attach } from '../dist/esm/server/index.js';

const LOOPBACK = '127.0.0.1';
const ROOMS = '/rooms';
const FOLDERS = new Map(['demo', 'dist', 'docs'].map((name) => [name, sirv(name, { dev: true })]));

/** The page itself names no server, since a file host has none. */
function pageWithRooms() {
  return readFileSync('demo/index.html', 'utf8').replace(
    'id="game"',
    `id="game" server="${ROOMS}"`,
  );
}

function respond(request, response) {
  if (/^\/demo\/(index\.html)?($|\?)/.test(request.url)) {
    return response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(pageWithRooms());
  }
  const [, folder, rest] = /^\/([^/?]*)(.*)/.exec(request.url) ?? [];
  const serveFile = FOLDERS.get(folder);
  if (serveFile && rest.startsWith('/')) serveFile(Object.assign(request, { url: rest }), response);
  else if (serveFile || !folder) response.writeHead(302, { location: '/demo/' }).end();
  else response.writeHead(404).end('Not found');
}

async function serveOn(port) {
  const server = createServer(respond);
  await once(server.listen(port, LOOPBACK), 'listening');
  attach(server, { path: ROOMS });
  return server.address().port;
}

const { PORT } = process.env;
try {
  const port = await (PORT ? serveOn(Number(PORT)) : serveOn(8000).catch(() => serveOn(0)));
  console.log(`The demo is at http://${LOOPBACK}:${port}/demo/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on PORT=${PORT}: ${error.message}`);
  process.exitCode = 1;
}
