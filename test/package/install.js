import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PROJECT_ROOT } from '../support/server.js';
import { Snippets } from '../support/snippets.js';

const embedding = new Snippets('docs/embedding.md');

const HOST_PACKAGES = {
  '@sveltejs/vite-plugin-svelte': '7.4.0',
  '@types/react': '19.3.4',
  '@types/react-dom': '19.3.0',
  '@vitejs/plugin-vue': '6.1.2',
  react: '19.3.1',
  'react-dom': '19.3.1',
  svelte: '5.63.0',
  'svelte-check': '4.8.2',
  typescript: '6.0.3',
  vite: '8.4.5',
  vue: '3.5.48',
};

/** A user's shell: the project's tools on PATH, and nothing of the test run that started it. */
const ENVIRONMENT = {
  ...process.env,
  NODE_TEST_CONTEXT: undefined,
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  PATH: `${PROJECT_ROOT}node_modules/.bin:${process.env.PATH}`,
};

/** Runs a shell command and resolves to its output. A failure shows that output. */
export function run(command, cwd, variables) {
  return new Promise((resolve, reject) => {
    exec(command, { cwd, env: { ...ENVIRONMENT, ...variables } }, (error, output, errors) =>
      error ? reject(new Error(`${command}\n${output}${errors}`)) : resolve(output),
    );
  });
}

/** Outside the checkout, so that nothing can resolve from the project's own `node_modules`. */
export const scratch = mkdtempSync(join(tmpdir(), 'mine-sweeper-hosts-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Writes files to a folder under `scratch`, and returns its path. */
export function writeFolder(name, files) {
  const folder = join(scratch, name);
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

function createProject(name, dependencies) {
  return writeFolder(name, { 'package.json': JSON.stringify({ type: 'module', dependencies }) });
}

/** Packs the built package, and installs it as the docs say, by default beside the frameworks. */
export async function installTarball(name = 'hosts', beside = HOST_PACKAGES) {
  const folder = createProject(name, beside);
  await run('npm pack --ignore-scripts --pack-destination "$TO"', PROJECT_ROOT, { TO: folder });
  await run(embedding.code('Install', 'sh', 1), folder);
  return folder;
}

/** Commits the working files to a new repository, and installs from that as the docs say. */
export async function installFromGit() {
  const repository = join(scratch, 'repository');
  const isSource = (path) => !/^(\.git|node_modules|dist|coverage|site)$/.test(path);
  cpSync(PROJECT_ROOT, repository, {
    recursive: true,
    filter: (path) => isSource(path.slice(PROJECT_ROOT.length)),
  });
  const git = 'git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await run(`git init -q && git add . && ${git} commit -qm "Add the source"`, repository);

  const folder = createProject('from-git');
  await run(embedding.code('Install', 'sh'), folder, { REPOSITORY_URL: `file://${repository}` });
  return folder;
}
