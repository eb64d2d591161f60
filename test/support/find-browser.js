import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** Commands on PATH, then the usual places on macOS and Windows. */
const CANDIDATES = {
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
  firefox: [
    'firefox',
    'firefox-esr',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};

const ADVICE =
  'Install Chromium, Chrome or Firefox (on Debian: sudo apt-get install chromium), or set ' +
  'TEST_BROWSER to "chromium", "firefox" or the path of a browser.';

/** The path of a command, if it exists. */
function locate(command) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = /[/\\]/.test(command) ? [command] : folders.map((folder) => join(folder, command));
  return paths.find((path) => existsSync(path));
}

function search() {
  const setting = process.env.TEST_BROWSER;
  const candidates = setting
    ? (CANDIDATES[setting] ?? [setting])
    : Object.values(CANDIDATES).flat();
  const path = candidates.map(locate).find(Boolean);
  return path && { name: /firefox/i.test(basename(path)) ? 'firefox' : 'chromium', path };
}

/** The browser that `TEST_BROWSER` names, else the first one installed: `{ name, path }`. */
export function findBrowser() {
  const browser = search();
  if (browser) return browser;
  const setting = process.env.TEST_BROWSER;
  throw new Error(`Found no browser${setting ? ` for TEST_BROWSER=${setting}` : ''}. ${ADVICE}`);
}

/** With no browser there, installs Debian's if that needs no password. */
export function findOrInstallBrowser() {
  const wanted = process.env.TEST_BROWSER || 'chromium';
  const debianPackage = { chromium: 'chromium', firefox: 'firefox-esr' }[wanted];
  if (!search() && debianPackage && locate('apt-get')) {
    console.log(`Found no browser. Installing Debian's ${debianPackage}…`);
    spawnSync('sh', ['scripts/apt-install', debianPackage], { stdio: 'inherit' });
  }
  return findBrowser();
}
