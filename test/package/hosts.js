/* The packed package in real hosts. It needs the npm registry, so `npm test` leaves it out. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import WebSocket from 'ws';
import {
  assign,
  clickPart,
  findPart,
  findWidget,
  playAnyBoard,
  read,
  until,
} from '../support/page-play.js';
import { heard, startSite } from '../support/site.js';
import { freePort, serve } from '../support/server.js';
import { Snippets } from '../support/snippets.js';
import { installFromGit, installTarball, run, scratch, writeFolder } from './install.js';

const PACKAGE = 'node_modules/mine-sweeper-element';
const STRICT =
  'tsc --noEmit --skipDefaultLibCheck --strict --exactOptionalPropertyTypes --noUncheckedIndexedAccess --target es2022';

const recipes = new Snippets('docs/frameworks.md');
const rooms = new Snippets('docs/rooms.md');
const operating = new Snippets('docs/server.md');
const embedding = new Snippets('docs/embedding.md');

const hosts = await installTarball();
// This takes the longest, so it runs beside the other tests. Its own test reports a failure.
const fromGit = installFromGit();
fromGit.catch(() => {});
const { visit } = await startSite();

/** Writes a recipe's files beside the first recipe's page, pointed at their main file. */
function writeApp(name, files) {
  const main = Object.keys(files).find((file) => file.startsWith('main.'));
  const page = recipes.files('Vite')['index.html'].replace('main.ts', main);
  return writeFolder(`hosts/${name}`, { ...files, 'index.html': page });
}

/** Only a development build doubles effects under StrictMode, and reports a hydration mismatch. */
const DEVELOPMENT = { NODE_ENV: 'development' };

const vite = (folder, options = '', variables = {}) =>
  run(`../node_modules/.bin/vite build ${options}`, folder, variables);

async function openFolder(context, root, routes) {
  const server = await serve({ root, folders: ['.'], routes });
  context.after(() => server.close());
  const page = await visit(context, server.origin);
  return { page, server, widget: await findWidget(page) };
}

/** The component recipes have the same props, button and output. */
async function playComponent({ page, widget }) {
  const { mines, flagLimit, questionMarks } = await read(widget, 'config');
  assert.deepEqual([mines, flagLimit, questionMarks], [10, true, false]);
  assert.deepEqual(await heard(page, 'game-reset'), []);

  // The win comes before any second render, which would make up for a listener that is missing.
  await playAnyBoard(widget);
  await page.waitForFunction(() => document.querySelector('output').textContent === 'Wins: 1');
  assert.equal(await read(widget, 'status'), 'won');

  await assign(widget, { layout: null });
  await page.click('button');
  await until(widget, ({ config }) => config.mines === 15);
  const complaints = page.warnings.filter((text) => !text.startsWith('Lit is in dev mode'));
  assert.deepEqual([...page.errors, ...complaints], []);
}

async function playPlainPage(context, project) {
  const routes = { '/': `<!doctype html>${embedding.code('The classic script', 'html')}` };
  const { page, widget } = await openFolder(context, join(project, PACKAGE, 'dist'), routes);
  await playAnyBoard(widget);
  assert.deepEqual([...page.errors, ...page.warnings], []);
}

test('publint and Are The Types Wrong accept the tarball', async () => {
  await run('publint run --strict *.tgz', hosts);
  await run('attw --profile esm-only --exclude-entrypoints reserve.css -- *.tgz', hosts);
});

test('the published types hold nothing that is marked internal', () => {
  const folder = join(hosts, PACKAGE, 'dist/esm');
  const types = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.d.ts'));
  const leaks = (file) => /@internal|takeChanges/.test(readFileSync(join(folder, file), 'utf8'));
  assert.ok(types.includes('element/attributes.d.ts'));
  assert.deepEqual(types.filter(leaks), []);
});

test('strict TypeScript compiles against it without React, and without the DOM', async () => {
  const folder = join(scratch, 'without-react');
  for (const name of [
    PACKAGE,
    ...['lit', 'lit-html', 'lit-element', '@lit', '@types/trusted-types'].map(
      (each) => `node_modules/${each}`,
    ),
    'package.json',
  ]) {
    cpSync(join(hosts, name), join(folder, name), { recursive: true });
  }
  cpSync(new URL('consumer', import.meta.url), folder, { recursive: true });
  await run(`${STRICT} --module nodenext --lib es2022,dom element.ts`, folder);
  await run(`${STRICT} --module nodenext --lib es2022 no-dom.ts`, folder);
});

test('strict TypeScript compiles the recipes, and checks JSX', async () => {
  const files = {};
  for (const heading of ['Vite', 'React', 'Server rendering']) {
    for (const [file, code] of Object.entries(recipes.files(heading))) {
      files[`${heading}/${file}`] = code;
    }
  }
  files['react.tsx'] = readFileSync(new URL('consumer/react.tsx', import.meta.url));
  const folder = writeFolder('hosts/typed', files);
  await run(`${STRICT} --module preserve --jsx react-jsx --lib esnext,dom *.tsx */*.ts*`, folder);
});

test('plain Node plays, solves and verifies, and the main entry is harmless there', async () => {
  const [{ code, status }] = JSON.parse(readFileSync('test/fixtures/codes/v1.json', 'utf8'));
  const folder = writeFolder('hosts/node', {
    ...recipes.files('Node'),
    'verify.js': `import { verify } from 'mine-sweeper-element/replay';
      console.log(verify('${code}').status);`,
    'import.js': `const main = await import('mine-sweeper-element');
      const element = await import('mine-sweeper-element/element');
      console.log(Object.keys(main).join(), main.MineSweeper === element.MineSweeper, typeof window);`,
  });
  assert.equal(await run('node play.js', folder), 'won\n');
  assert.equal(await run('node verify.js', folder), `${status}\n`);
  assert.equal(await run('node import.js 2>&1', folder), 'MineSweeper true undefined\n');
});

test('a plain page plays', (t) => playPlainPage(t, hosts));

test('a Vite production build plays, loads its parts late, and retries one', async (t) => {
  const folder = writeApp('vite', recipes.files('Vite'));
  await vite(folder);
  const routes = {};
  const { page, server, widget } = await openFolder(t, join(folder, 'dist'), routes);
  assert.equal((await read(widget, 'config')).level, 'intermediate');

  const hint = readdirSync(join(folder, 'dist/assets')).find((file) => /^hint-/.test(file));
  assert.ok(hint);
  assert.ok(!server.requests.includes(`/assets/${hint}`));
  routes[`/assets/${hint}`] = { status: 503 };
  await assert.rejects(widget.evaluate((element) => element.hint()));
  delete routes[`/assets/${hint}`];
  await clickPart(widget, 'hint-button');
  await findPart(widget, 'hint');

  await playAnyBoard(widget);
  assert.match(await page.title(), /^Won in \d+ ms$/);
  assert.deepEqual(page.errors, []);
});

test('React passes props and hears events under StrictMode', async (t) => {
  const folder = writeApp('react', recipes.files('React'));
  await vite(folder, '', DEVELOPMENT);
  const app = await openFolder(t, join(folder, 'dist'));
  await playComponent(app);
  await app.widget.evaluate((element) => element.reveal(0, 0));
  await app.page.click('button + button');
  await until(app.widget, ({ status }) => status === 'ready');
});

test('Vue passes props and hears events', async (t) => {
  const folder = writeApp('vue', recipes.files('Vue'));
  await vite(folder, '', DEVELOPMENT);
  await playComponent(await openFolder(t, join(folder, 'dist')));
});

test('Svelte checks and passes props, and hears events', async (t) => {
  const files = recipes.files('Svelte');
  const compilerOptions = {
    strict: true,
    module: 'preserve',
    target: 'es2022',
    skipLibCheck: true,
  };
  const folder = writeApp('svelte', {
    ...files,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const check = () => run('../node_modules/.bin/svelte-check --output machine', folder);
  await check();
  await vite(folder, '', DEVELOPMENT);
  await playComponent(await openFolder(t, join(folder, 'dist')));

  writeFolder('hosts/svelte', {
    'Game.svelte': files['Game.svelte'].replace('flag-limit', 'level="easy"'),
  });
  await assert.rejects(check(), /easy.* is not assignable/);
});

test('every link in the installed README and manual leads to a file of the package', () => {
  const root = join(hosts, PACKAGE);
  const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    const links = readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https:)([^)#]+)/g);
    for (const [, path] of links)
      assert.ok(existsSync(join(root, dirname(page), path)), `${page}: ${path}`);
  }
});

/** Runs the docs' command in a project, and plays a round on it through the docs' page. */
async function playRoom(context, project) {
  const [command] = rooms.code('Try it', 'sh').split(' ');
  const server = spawn(command, ['--port', '0'], { cwd: project });
  context.after(() => server.kill());
  const [url] = /ws:\S+/.exec(await once(server.stdout, 'data'));
  const tag = rooms.code('Try it', 'html').replace(/ws:[^"]+/, url);
  const script = `<script type="module">${rooms.code('From script', 'js')}</script>`;
  const routes = { '/': `<!doctype html><script src="mine-sweeper.js"></script>${tag}${script}` };
  const { page } = await openFolder(context, join(project, PACKAGE, 'dist'), routes);
  await page.waitForFunction(() => /^(playing|over): 1 in/.test(document.title), { polling: 50 });
}

test('the server runs from the tarball, and asks for the Redis client only when it is needed', async (t) => {
  await playRoom(t, hosts);
  const withRedis = `./node_modules/.bin/mine-sweeper-server --redis redis://127.0.0.1:${await freePort()}`;
  await assert.rejects(run(withRedis, hosts), /npm install redis/);

  const files = {
    ...operating.files('In your own server'),
    ...operating.files('Beside other WebSockets'),
  };
  const cwd = writeFolder('hosts/server', files);
  const answerOf = async (port, path, origin) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { origin });
    socket.on('open', () => socket.send('{"type":"ping"}'));
    return String(await once(socket, 'message'));
  };
  for (const [file, origin] of [['server.js', 'https://example.com'], ['chat.js']]) {
    const PORT = await freePort();
    const own = spawn(process.execPath, [file], { cwd, env: { PORT } });
    t.after(() => own.kill());
    await once(own.stdout, 'data');
    assert.match(await answerOf(PORT, '/rooms', origin), /pong/);
    if (file === 'chat.js') assert.match(await answerOf(PORT, '/chat'), /Hello/);
  }
  // The tests of nginx and of Redis run the others.
  assert.deepEqual([...rooms.untested(), ...operating.untested('sh', 'nginx', 'text')], []);
});

test('it installs beside an old Redis client, and the server says which it needs', async () => {
  const project = await installTarball('old-redis', { redis: '4.7.0' });
  const command = `./node_modules/.bin/mine-sweeper-server --redis redis://127.0.0.1:${await freePort()}`;
  await assert.rejects(run(command, project), /version 5 or later/);
});

test('a server-rendered page hydrates', async (t) => {
  const folder = writeApp('server', recipes.files('Server rendering'));
  await vite(folder, '', DEVELOPMENT);
  await vite(folder, '--ssr server.tsx --outDir rendered');
  const script = `import("./rendered/server.js").then(({ render }) =>
    console.log(render(fs.readFileSync("dist/index.html", "utf8"))))`;
  const html = await run(`node --eval '${script}'`, folder);
  assert.match(
    html,
    /<mine-sweeper mines="10" flag-limit="" question-marks="off"><\/mine-sweeper>/,
  );

  await playComponent(await openFolder(t, join(folder, 'dist'), { '/': html }));
});

test('an install from a git URL builds the package, and a page plays it', async (t) => {
  const project = await fromGit;
  const filesOf = (folder) => readdirSync(join(folder, PACKAGE), { recursive: true }).sort();
  assert.deepEqual(filesOf(project), filesOf(hosts));
  await playPlainPage(t, project);
  await playRoom(t, project);
});

test('every recipe has been run', () => assert.deepEqual(recipes.untested(), []));
