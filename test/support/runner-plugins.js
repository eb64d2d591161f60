/* What web-test-runner needs beyond its own plugins. */
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { saveCounts } from './coverage.js';
import { Driver } from './driver.js';

/** Lets a JavaScript test import `x.js` where the source is `x.ts`. */
export function resolveTypeScript() {
  return {
    name: 'resolve-typescript',
    resolveImport({ source, context }) {
      if (!/^\..*\.js$/.test(source)) return;
      const typed = source.replace(/js$/, 'ts');
      if (existsSync(join('.', dirname(context.path), typed))) return typed;
    },
  };
}

/** Carries the calls of `input.js` to the driver of their page. */
export function driverCommand() {
  const drivers = new WeakMap();
  return {
    name: 'driver-command',
    async executeCommand({ command, payload, session }) {
      if (command !== 'drive') return;
      const page = session.browser.getPage(session.id);
      if (!drivers.has(page)) drivers.set(page, new Driver(page));
      const driver = drivers.get(page);
      const owner = payload.device ? driver[payload.device] : driver;
      try {
        return { value: await owner[payload.method](...payload.args) };
      } catch (error) {
        return { error: error.message };
      }
    },
  };
}

function testsIn(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : [];
}

/** Prints the totals, and leaves them and any coverage counts for the scripts in `scripts/`. */
export function totalsReporter() {
  return {
    stop({ sessions }) {
      const totals = { pass: 0, fail: 0, skipped: 0 };
      for (const session of sessions) {
        saveCounts(session.testCoverage);
        const failedBefore = totals.fail;
        for (const { skipped, passed } of testsIn(session.testResults)) {
          totals[skipped ? 'skipped' : passed ? 'pass' : 'fail']++;
        }
        // A file that does not load has no tests to count.
        if (!session.passed && totals.fail === failedBefore) totals.fail++;
      }
      const lines = Object.entries(totals).map(([name, count]) => `# ${name} ${count}\n`);
      console.log(lines.join(''));
      if (process.env.TOTALS_FILE) writeFileSync(process.env.TOTALS_FILE, lines.join(''));
    },
  };
}

/** Serves a built bundle in place of the source's main entry, so that the same tests check it. */
export function serveBundle(file) {
  return {
    name: 'serve-bundle',
    serve: ({ path }) =>
      /^\/src\/index\.[jt]s$/.test(path) ? `export * from '/${file}';` : undefined,
  };
}
