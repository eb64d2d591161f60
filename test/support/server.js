import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

const LOOPBACK = '127.0.0.1';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};

/**
 * Serves files on loopback, and resolves to `{ origin, requests, close }`.
 *
 * - `folders`: those under `root` that may be read; `['.']` for all of it.
 * - `headers`: sent with every response.
 * - `routes`: by path, a body, a `{ status, headers, body }`, or a function of the request that
 *   gives either. One that gives nothing falls through to the files. It is read at each request.
 */
export async function serve({
  root = PROJECT_ROOT,
  folders = ['dist', 'demo', 'docs'],
  headers = {},
  routes = {},
  port = 0,
} = {}) {
  const requests = [];

  async function fromRoutes(path, request) {
    const route = routes[path];
    const reply = typeof route === 'function' ? await route(request) : route;
    return typeof reply === 'string' ? { body: reply } : reply;
  }

  async function fromFiles(path) {
    const file = posix.normalize(decodeURIComponent(path).replaceAll('\\', '/'));
    const isServed = (folder) => `${file}/`.startsWith(posix.join('/', folder, '/'));
    if (!folders.some(isServed)) return null;
    try {
      return { body: await readFile(join(root, file, file.endsWith('/') ? 'index.html' : '')) };
    } catch (error) {
      return error.code === 'EISDIR' ? { status: 302, headers: { location: `${path}/` } } : null;
    }
  }

  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    requests.push(path);
    let reply;
    try {
      reply = (await fromRoutes(path, request)) ?? (await fromFiles(path));
    } catch (error) {
      reply = { status: error instanceof URIError ? 400 : 500, body: error.message };
    }
    // Browsers ask for an icon unbidden, and log an error when it is missing.
    reply ??= path === '/favicon.ico' ? { status: 204 } : { status: 404, body: 'Not found' };
    response.setHeader('content-type', TYPES[extname(path) || '.html'] ?? 'text/plain');
    response.setHeader('cache-control', 'no-store');
    response.writeHead(reply.status ?? 200, { ...headers, ...reply.headers }).end(reply.body);
  });
  await once(server.listen(port, LOOPBACK), 'listening');

  return {
    origin: `http://${LOOPBACK}:${server.address().port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export async function freePort() {
  const { origin, close } = await serve({ folders: [] });
  await close();
  return Number(new URL(origin).port);
}
