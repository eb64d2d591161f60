/* Plays through the docs' nginx block. It needs `nginx` and `openssl`, and starts its own copy on loopback. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { makeCertificate, temporaryFolder } from '../support/programs.js';
import {
  beginRound,
  clear,
  createPlayer,
  refusalOf,
  SIZE,
  startCommand,
  waitFor,
} from '../support/rooms.js';
import { freePort } from '../support/server.js';
import { Snippets } from '../support/snippets.js';

const docs = new Snippets('docs/server.md');

test('a round is played through it, and the server knows each player’s own address', async (t) => {
  const [, ...args] = docs.code('The command', 'sh').trim().split(' ');
  const server = await startCommand(t, [
    ...args,
    '--countdown-ms',
    '50',
    '--address-connections',
    '1',
  ]);
  const [folder, port] = [temporaryFolder(t), await freePort()];
  const { cert, files } = makeCertificate(folder, 'example.com');
  const block = docs
    .code('Behind nginx', 'nginx')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('/etc/ssl/example.com.crt', files.cert)
    .replace('/etc/ssl/example.com.key', files.key)
    .replace('8080', new URL(server.url).port);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths.join(' ')} ${block} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', file, '-e', 'stderr'], {
    env,
    stdio: 'inherit',
  });
  t.after(() => nginx.kill());
  await once(nginx, 'spawn');
  await waitFor(() => existsSync(join(folder, 'pid')));

  const from = (localAddress, to, headers) =>
    createPlayer(t, `wss://127.0.0.1:${port}/rooms`, to, '', {
      localAddress,
      headers,
      ca: cert,
      servername: 'example.com',
      origin: 'https://example.com',
    });
  const ada = from('127.0.0.2', { settings: { mode: 'race', ...SIZE } });
  const { id: room } = await waitFor(() => ada.state);
  const bo = from('127.0.0.3', { room });
  await waitFor(() => bo.state);
  assert.match((await refusalOf(from('127.0.0.3', { room }))).message, /This address/);
  await beginRound([ada, bo]);
  await clear(bo);
  await waitFor(() => ada.state.players[1].place === 1);
  assert.match(server.output.text, /"type":"room".*"address":"127\.0\.0\.2"/);
});
