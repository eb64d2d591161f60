/* One server in a process of its own. It answers each message of its parent with what it has used. */
import { createServer } from 'node:http';
import { attach } from '../../dist/esm/server/index.js';
import { attachRelay } from './relay.js';

const server = createServer();
if (process.argv[2] === 'relay') attachRelay(server);
else attach(server, { limits: { countdownMs: 100 } });

server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuUs: user + system, rss: process.memoryUsage.rss() });
});
process.on('disconnect', () => process.exit());
