import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { serveInlineWorker } from './scripts/build/worker-source.js';
import { launchOptions } from './test/support/browser.js';
import { serveInstrumented } from './test/support/coverage.js';
import {
  driverCommand,
  resolveTypeScript,
  serveBundle,
  totalsReporter,
} from './test/support/runner-plugins.js';
import { freePort } from './test/support/server.js';

const options = launchOptions();
const launcher = chromeLauncher({ launchOptions: options });
if (options.browser === 'firefox') launcher.name = 'Firefox';

// Each file gets a fresh tab, because one that has emulated touch can stop sending pointer events.
const stopSession = launcher.stopSession.bind(launcher);
launcher.stopSession = async (id) => {
  const result = await stopSession(id);
  await launcher.inactivePages.pop().puppeteerPage.close();
  return result;
};

/** What the tests see of the settings, as the global `SETTINGS`. */
const settings = {
  steps: Number(process.env.STEPS) || undefined,
  seed: process.env.SEED,
  bundle: process.env.TEST_BUNDLE,
};

export default {
  files: 'test/**/*.browser.js',
  browsers: [launcher],
  // Real input goes to the one page that has the focus.
  concurrency: 1,
  // Given `localhost` or `127.0.0.1`, the runner listens on every interface.
  hostname: '127.1',
  port: await freePort(),
  // Lit's production build is the one that users get.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    process.env.TEST_BUNDLE && serveBundle(process.env.TEST_BUNDLE),
    serveInlineWorker(),
    process.env.COVERAGE && serveInstrumented(),
    resolveTypeScript(),
    esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' }),
    driverCommand(),
  ],
  staticLogging: true,
  reporters: [defaultReporter({ reportTestProgress: false }), totalsReporter()],
  // These limits only catch hangs, so they leave room for a busy machine.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000 + (settings.steps ?? 0) * 100,
  testFramework: { config: { timeout: 30_000, grep: process.env.TEST_NAME } },
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>Tests</title>
        <style>${process.env.TEST_FONT ? `:root { --mine-sweeper-font: ${process.env.TEST_FONT} }` : ''}</style>
        <script>const SETTINGS = ${JSON.stringify(settings)};</script>
      </head>
      <body>
        <script type="module" src="/test/support/seed-random.js"></script>
        <script type="module" src="${testFramework}"></script>
      </body>
    </html>`,
};
