/*
 * Runs the tests, merges the line coverage of `src/` from Node and the browser, and checks it.
 * With `--report-only`, it reads what an earlier run with COVERAGE=1 left instead.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import istanbul from 'istanbul-lib-coverage';
import libReport from 'istanbul-lib-report';
import reports from 'istanbul-reports';
import { COUNTS_FOLDER, instrument, isMeasured } from '../test/support/coverage.js';

const MINIMUM_PERCENT = 95;

if (!process.argv.includes('--report-only')) {
  rmSync('coverage', { recursive: true, force: true });
  const env = { ...process.env, COVERAGE: '1' };
  const command = 'npm test && npm run test:pages test/features/together test/features/files';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit', env }).status ?? 1;
}

// Every file starts at zero, so one that no test loads still counts.
const coverageMap = istanbul.createCoverageMap();
const files = readdirSync('src', { recursive: true }).map((name) => resolve('src', name));
for (const file of files.filter(isMeasured)) {
  coverageMap.addFileCoverage((await instrument(file)).counts);
}
for (const name of existsSync(COUNTS_FOLDER) ? readdirSync(COUNTS_FOLDER) : []) {
  coverageMap.merge(JSON.parse(readFileSync(join(COUNTS_FOLDER, name), 'utf8')));
}

const context = libReport.createContext({ coverageMap, dir: 'coverage' });
reports.create('text', { skipFull: true, skipEmpty: true, maxCols: 120 }).execute(context);
reports.create('html').execute(context);

const { covered, total, pct } = coverageMap.getCoverageSummary().lines;
console.log(`Line coverage: ${pct}% (${covered} of ${total}); the minimum is ${MINIMUM_PERCENT}%.`);
if (pct < MINIMUM_PERCENT) process.exitCode = 1;
