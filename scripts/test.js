/*
 * Runs tests and ends with one line of totals.
 *
 *   node scripts/test.js                         the build, the Node and browser tests, and a few pages
 *   node scripts/test.js node|browser|pages [FILE or FOLDER]... [--OPTION=VALUE]...
 *   node scripts/test.js corpus FOLDER
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findOrInstallBrowser } from '../test/support/find-browser.js';

function stop(message) {
  console.error(message);
  process.exit(1);
}

function filesEndingIn(ending, paths) {
  return paths.flatMap((path) => {
    if (!existsSync(path)) stop(`${path} does not exist.`);
    if (!statSync(path).isDirectory()) return path;
    const names = readdirSync(path, { recursive: true }).filter(
      // Tests that need the corpus run only when their folder is asked for.
      (name) => name.endsWith(ending) && !/^corpus\b|node_modules/.test(name),
    );
    return names.sort().map((name) => join(path, name));
  });
}

/** Runs Node with the arguments. The run leaves its totals in a file, as the summary lines of TAP. */
async function tally(argumentsFor) {
  const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-'));
  const file = join(folder, 'totals');
  const env = { ...process.env, TOTALS_FILE: file };
  const child = spawn(process.execPath, argumentsFor(file), { stdio: 'inherit', env });
  const [status] = await once(child, 'exit');
  const report = existsSync(file) ? readFileSync(file, 'utf8') : '';
  rmSync(folder, { recursive: true });

  const count = (name) => Number(new RegExp(`^# ${name} (\\d+)$`, 'm').exec(report)?.[1] ?? 0);
  // A run can break without any test failing.
  const failed = count('fail') + count('cancelled') || Number(status !== 0);
  return { passed: count('pass'), failed };
}

function runInNode(files, options, concurrency = 1) {
  return tally((totalsFile) => [
    ...(process.env.COVERAGE ? ['--import=./test/support/register-coverage.js'] : []),
    '--import=tsx',
    '--import=./test/support/seed-random.js',
    '--test',
    `--test-concurrency=${concurrency}`,
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    '--test-reporter=tap',
    `--test-reporter-destination=${totalsFile}`,
    ...options,
    ...files,
  ]);
}

const sum = (tallies) => ({
  passed: tallies.reduce((total, { passed }) => total + passed, 0),
  failed: tallies.reduce((total, { failed }) => total + failed, 0),
});

/** One browser takes input in one page at a time and often waits, so two share the files. */
async function runInBrowsers(files, options) {
  const shares = [0, 1].map((share) => files.filter((_, index) => index % 2 === share));
  const runs = shares
    .filter((share) => share.length)
    .map((share) =>
      tally(() => ['node_modules/@web/test-runner/dist/bin.js', ...share, ...options]),
    );
  return sum(await Promise.all(runs));
}

/** All the page tests would double the time of `npm test`. These show that both bundles play. */
const QUICK_PAGES = ['test/element/loading.page.js'];

const KINDS = {
  node: {
    ending: '.test.js',
    run: (files, options) => runInNode(files, options, availableParallelism()),
  },
  browser: {
    ending: '.browser.js',
    needsBrowser: true,
    run: runInBrowsers,
  },
  // Each file has a browser of its own, and spends much of its time waiting for it.
  pages: {
    ending: '.page.js',
    needsBrowser: true,
    run: (files, options) => runInNode(files, options, 2),
  },
  corpus: { ending: '.js', run: runInNode },
};

const [chosen, ...rest] = process.argv.slice(2);
const options = rest.filter((argument) => argument.startsWith('--'));
let paths = rest.filter((argument) => !argument.startsWith('--'));
if (chosen && !Object.hasOwn(KINDS, chosen)) {
  stop(`The kinds of test are ${Object.keys(KINDS).join(', ')}; not "${chosen}".`);
}
if (chosen === 'corpus') {
  const [folder, ...files] = paths;
  if (!folder || !existsSync(folder)) stop('Name the data folder: npm run test:corpus -- FOLDER');
  process.env.CORPUS = resolve(folder);
  paths = files.length ? files : ['test/corpus'];
}

let browser;
try {
  if (!chosen || KINDS[chosen].needsBrowser) browser = findOrInstallBrowser();
} catch (error) {
  stop(error.message);
}

function runKind({ ending, run }, within = paths.length ? paths : ['test']) {
  const files = filesEndingIn(ending, within);
  if (!files.length) stop(`Found no *${ending} files.`);
  return run(files, options);
}

async function build() {
  const [status] = await once(spawn('npm run build', { stdio: 'inherit', shell: true }), 'exit');
  return status === 0;
}

/** The build and the few pages each leave a core idle. The browser tests need no build. */
async function runAll() {
  const [isBuilt, inBrowsers] = await Promise.all([build(), runKind(KINDS.browser)]);
  if (!isBuilt) stop('The build failed.');
  const others = await Promise.all([runKind(KINDS.node), runKind(KINDS.pages, QUICK_PAGES)]);
  return sum([inBrowsers, ...others]);
}

const totals = await (chosen ? runKind(KINDS[chosen]) : runAll());

if (browser) console.log(`\nBrowser: ${browser.name} (${browser.path})`);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed || !totals.passed ? 1 : 0;
