import { after } from 'node:test';
import { launchBrowser } from './browser.js';
import { countedBundles, saveCountsOf } from './counted-bundle.js';
import { serve } from './server.js';

export const CLASSIC = '<script src="/dist/mine-sweeper.js"></script>';
export const MODULE = '<script type="module" src="/dist/cdn/mine-sweeper.js"></script>';
export const SCRIPTS = { 'classic script': CLASSIC, module: MODULE };

/** Resolves Lit and the unbundled element, as a bundler would. */
export const IMPORTS = {
  'mine-sweeper-element/element': '/dist/esm/element/index.js',
  lit: '/node_modules/lit/index.js',
  'lit/': '/node_modules/lit/',
  'lit-html': '/node_modules/lit-html/lit-html.js',
  'lit-html/': '/node_modules/lit-html/',
  'lit-element/': '/node_modules/lit-element/',
  '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
};

/** Runs before a page's own scripts, so that it misses nothing. */
function listen() {
  window.heard = [];
  window.violations = [];
  for (const name of ['start', 'move', 'win', 'loss', 'pause', 'resume', 'reset', 'error']) {
    addEventListener(`game-${name}`, ({ type, detail }) => window.heard.push({ type, ...detail }));
  }
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    window.violations.push(`${effectiveDirective} ${blockedURI}`),
  );
}

/** Tests share one origin, and none may see another's times, or the game that a page saves as it closes. */
function leaveNothingStored() {
  Storage.prototype.setItem = () => {};
  localStorage.clear();
}

/**
 * A browser and a server for one test file. A page from `visit` or `open` closes with its test. It
 * lists uncaught errors in `errors` and the console's warnings and errors in `warnings`.
 * With `counted`, a run with COVERAGE=1 counts the lines that those pages run.
 */
export async function startSite({
  routes = {},
  scrollbars = false,
  counted = false,
  ...options
} = {}) {
  if (counted && process.env.COVERAGE) Object.assign(routes, await countedBundles());
  const browser = await launchBrowser({
    ignoreDefaultArgs: scrollbars ? ['--hide-scrollbars'] : [],
  });
  const server = await serve({ folders: ['dist', 'node_modules'], routes, ...options });
  after(() => Promise.all([browser.close(), server.close()]));
  let pages = 0;

  async function visit(context, url, prepare) {
    const page = Object.assign(await browser.newPage(), { errors: [], warnings: [] });
    context.after(async () => {
      if (counted) await saveCountsOf(page);
      // An error page has no storage.
      await page.evaluate(leaveNothingStored).catch(() => {});
      await page.close();
    });
    page.setDefaultTimeout(30_000);
    page.on('pageerror', ({ message }) => {
      // Firefox lists a violation of the page's policy as an error. Those are in `violations`.
      if (!message.startsWith('Content-Security-Policy:')) page.errors.push(message);
    });
    page.on('console', (message) => {
      if (/warn|error/.test(message.type())) page.warnings.push(message.text());
    });
    await page.evaluateOnNewDocument(listen);
    await prepare?.(page);
    await page.goto(new URL(url, server.origin).href);
    return page;
  }

  /** Serves this HTML, and returns its path. */
  function publish(html, headers) {
    const path = `/page-${++pages}`;
    routes[path] = { headers, body: `<!doctype html><html lang="en">${html}` };
    return path;
  }

  const open = (context, html, headers) => visit(context, publish(html, headers));
  return { browser, server, routes, visit, publish, open };
}

/** The details of the events of one type that have reached the window. */
export function heard(page, type) {
  return page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
}
