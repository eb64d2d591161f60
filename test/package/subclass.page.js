import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findWidget, LAYOUT, win } from '../support/page-play.js';
import { CLASSIC, IMPORTS, startSite } from '../support/site.js';

const { open } = await startSite();

const importMap = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
const SOURCES = {
  package: [importMap, `(await import('mine-sweeper-element/element')).MineSweeper`],
  module: ['', `(await import('/dist/cdn/mine-sweeper.js')).MineSweeper`],
  'single file': [CLASSIC, `customElements.get('mine-sweeper')`],
};

/** Runs in the page. It overrides as Lit's own guide does, with no call of `super`. */
async function useSubclass(MineSweeper, layout) {
  const seen = { changed: [], firstUpdates: 0, controller: [] };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.frame { border-top-width: 7px }');
  class Branded extends MineSweeper {
    static properties = { brandName: { attribute: 'brand-name' } };
    static styles = [sheet];
    constructor() {
      super();
      this.addController({
        hostConnected: () => seen.controller.push('connected'),
        hostUpdated: () => seen.controller.push('updated'),
      });
    }
    willUpdate() {}
    firstUpdated() {
      seen.firstUpdates++;
    }
    updated(changed) {
      seen.changed.push(...changed.keys());
    }
  }
  customElements.define('branded-game', Branded);
  const element = document.createElement('branded-game');
  element.setAttribute('layout', layout);
  element.setAttribute('brand-name', 'Acme');
  const cells = element.updateComplete.then(
    () => element.shadowRoot.querySelectorAll('[role=gridcell]').length,
  );
  await new Promise((resolve) => setTimeout(resolve));
  document.body.append(element);
  await cells;
  const { borderTopWidth, display } = getComputedStyle(element.shadowRoot.querySelector('.frame'));
  seen.changed.length = 0;
  element.theme = 'dark';
  element.setAttribute('brand-name', 'Other');
  await element.updateComplete;
  return {
    ...seen,
    controller: seen.controller.slice(0, 2),
    cells: await cells,
    brandName: element.brandName,
    borderTopWidth,
    display,
  };
}

for (const [name, [html, base]] of Object.entries(SOURCES)) {
  test(`a subclass of the ${name}’s class works as one of any LitElement`, async (t) => {
    const page = await open(t, `${html}<body>`);
    assert.deepEqual(
      await page.evaluate(`(async () => (${useSubclass})(${base}, '${LAYOUT}'))()`),
      {
        changed: ['theme', 'brandName'],
        firstUpdates: 1,
        controller: ['connected', 'updated'],
        cells: 9,
        brandName: 'Other',
        borderTopWidth: '7px',
        display: 'flex',
      },
    );
    await win(await findWidget(page, 'branded-game'));
    assert.deepEqual(page.errors, []);
  });
}
