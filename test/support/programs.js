/* Other programs that tests run, on loopback and in folders of their own. */
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { waitFor } from './rooms.js';
import { freePort } from './server.js';

export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-'));
  context.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function makeCertificate(folder, name) {
  const files = { key: join(folder, 'key.pem'), cert: join(folder, 'cert.pem') };
  const words =
    `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name}`.split(
      ' ',
    );
  execFileSync('openssl', [...words, '-keyout', files.key, '-out', files.cert], { stdio: 'pipe' });
  return { files, key: readFileSync(files.key), cert: readFileSync(files.cert) };
}

/** `ask(...words)` resolves to what `redis-cli` prints. */
export async function startRedis(context, ...options) {
  const port = String(await freePort());
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    port,
    ask: async (...words) =>
      (await promisify(execFile)('redis-cli', ['-p', port, ...words])).stdout.trim(),
    async start() {
      redis.child = spawn('redis-server', [
        '--bind',
        '127.0.0.1',
        '--port',
        port,
        '--dir',
        folder,
        ...options,
      ]);
      let printed = '';
      redis.child.stdout.on('data', (data) => (printed += data));
      await once(redis.child, 'spawn');
      await waitFor(() => printed.includes('Ready to accept'));
    },
    async kill() {
      if (redis.child.kill('SIGKILL')) await once(redis.child, 'exit');
    },
  };
  context.after(() => redis.kill());
  const folder = temporaryFolder(context);
  await redis.start();
  return redis;
}
