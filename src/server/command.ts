#!/usr/bin/env node
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { attach } from './index.js';

const USAGE = `Usage: mine-sweeper-server [--port N] [--host H] [--origin URL]... [--redis URL]

  --port    By default 8080. 0 takes any free one.
  --host    By default 127.0.0.1, which only this computer reaches.
  --origin  A site whose pages may connect, such as https://example.com. By default, those on loopback.
  --redis   Keeps rooms in Redis, such as redis://127.0.0.1:6379. It needs the package "redis".`;

async function run(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '8080' },
      host: { type: 'string', default: '127.0.0.1' },
      origin: { type: 'string', multiple: true },
      redis: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${values.port}".`);
  }
  // With an empty host, Node would listen on every interface.
  if (!values.host) throw new Error('The host is empty.');

  const server = createServer((request, response) => {
    const [status, text] =
      request.url?.split('?')[0] !== '/health'
        ? [404, 'This address takes WebSockets. Its health is at /health.']
        : rooms.isHealthy
          ? [200, 'ok']
          : [503, 'unavailable'];
    response
      .writeHead(status, { 'content-type': 'text/plain', 'cache-control': 'no-store' })
      .end(`${text}\n`);
  });
  const rooms = attach(server, { origins: values.origin, redis: values.redis });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      server.close();
      void rooms.close().then(() => server.closeAllConnections());
    });
  }
  await rooms.ready;
  await once(server.listen(Number(values.port), values.host), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  console.log(`Rooms are at ws://${family === 'IPv6' ? `[${address}]` : address}:${port}`);
}

run().catch((error: Error) => {
  console.error(`${error.message}\nSee: mine-sweeper-server --help`);
  process.exit(1);
});
