import puppeteer from 'puppeteer-core';
import { findBrowser } from './find-browser.js';

const { name, path } = findBrowser();

/** `chromium` or `firefox`. */
export const browserName = name;

/** Options for a `node:test` test that needs what only Chromium offers. */
export const chromiumOnly = { skip: name !== 'chromium' && 'needs Chromium' };

export function launchOptions() {
  if (name === 'firefox') {
    const extraPrefsFirefox = {
      // Puppeteer relaxes this by default, which would let a broken `file://` page pass.
      'security.fileuri.strict_origin_policy': true,
      // A fine pointer that can hover.
      'ui.primaryPointerCapabilities': 6,
      'ui.allPointerCapabilities': 6,
    };
    return { browser: 'firefox', executablePath: path, extraPrefsFirefox };
  }
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    // Even headless, each window would spend most of a second drawing popups for its address bar.
    // A spare renderer is started for each page, and most are never used.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
    // Headless Chromium has no mouse as far as `hover` and `pointer` media queries can tell.
    '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  ];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return { executablePath: path, args };
}

/** Starts a headless browser. `args` are added to the usual ones. */
export function launchBrowser({ args = [], ...more } = {}) {
  const options = launchOptions();
  return puppeteer.launch({
    timeout: 120_000,
    ...options,
    ...more,
    args: [...(options.args ?? []), ...args],
  });
}

/**
 * Waits for a selector with `>>>`. Puppeteer would watch for mutations, and so miss whatever
 * appears later in a shadow root. Asking for a visible element makes it look on each frame.
 */
export function findInShadow(owner, selector) {
  return owner.waitForSelector(selector, { visible: true });
}
