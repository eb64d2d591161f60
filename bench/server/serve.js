/* One server in a process of its own. It answers each message of its parent with what it has used. */
import { createServer } from 'node:http';
import { attach } from '../../dist/esm/server/index.js';
import { attachRelay } from './relay.js';

const [kind] = process.argv.slice(2);
const server = createServer();
const rooms =
  kind === 'relay'
    ? attachRelay(server)
    : attach(server, { trustProxy: kind === 'proxied', limits: { countdownMs: 100 } });

server.listen(0, '127.0.0.1', () => process.send(`ws://127.0.0.1:${server.address().port}`));
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const rss = process.memoryUsage.rss();
  process.send({
    cpuUs: userCPUTime + systemCPUTime,
    rss,
    peak: maxRSS * 1024,
    stats: rooms?.stats,
  });
});
process.on('disconnect', () => process.exit());
