#!/usr/bin/env node
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readCommandOptions, unknownVariables, USAGE } from './command-options.js';
import { attach, type Rooms, type ServerEvent } from './index.js';
import { metricsOf } from './metrics.js';

function answer(rooms: Rooms, url = ''): [status: number, text: string] {
  const [path] = url.split('?');
  if (path === '/metrics') return [200, metricsOf(rooms.stats, rooms.isHealthy)];
  if (path === '/health') return rooms.isHealthy ? [200, 'ok'] : [503, 'unavailable'];
  return [404, 'This address takes WebSockets. See also /health and /metrics.'];
}

/** What is wrong goes to the standard error, so that the address is the first line of the output. */
function log(event: ServerEvent): void {
  const stream = event.type === 'error' || event.type === 'redis' ? process.stderr : process.stdout;
  stream.write(`${JSON.stringify({ time: new Date().toISOString(), ...event })}\n`);
}

async function run(): Promise<void> {
  const options = readCommandOptions(process.argv.slice(2), process.env);
  if (!options) return console.log(USAGE);
  // Whoever reads the log may go away, and that is no reason to stop.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  for (const name of unknownVariables(process.env))
    log({ type: 'error', message: `${name} is not an option, and is ignored.` });

  const server = createServer((request, response) => {
    const [status, text] = answer(rooms, request.url);
    const headers = { 'content-type': 'text/plain; version=0.0.4', 'cache-control': 'no-store' };
    response.writeHead(status, headers).end(`${text}\n`);
  });
  const rooms = attach(server, { ...options.attach, onEvent: log });
  // The server listens on while it drains, so that a player who reloads can finish.
  const stop = () => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.off(signal, stop);
    void rooms.close(options).then(() => server.close().closeAllConnections());
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  await rooms.ready;
  await once(server.listen(options.port, options.host), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  console.log(`Rooms are at ws://${family === 'IPv6' ? `[${address}]` : address}:${port}`);
}

run().catch((error: Error) => {
  console.error(`${error.message}\nSee: mine-sweeper-server --help`);
  process.exit(1);
});
