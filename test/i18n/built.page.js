import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { asciiOnly } from '../../scripts/build/ascii-only.js';
import { compactLocales } from '../../scripts/build/compact-locales.js';
import { BUILT_IN_LOCALES } from '../../src/i18n/locales.ts';
import { assign, findPart, findWidget, TAG, until } from '../support/page-play.js';
import { SCRIPTS, startSite } from '../support/site.js';

const { open } = await startSite();

for (const [tag, load] of BUILT_IN_LOCALES) {
  test(`every message of ${tag} survives being compacted`, async () => {
    const input = `dist/esm/i18n/locales/${tag}.js`;
    const bundle = await rollup({ input, plugins: [compactLocales()] });
    const [{ code }] = (await bundle.generate({})).output;
    const built = await import(`data:text/javascript,${encodeURIComponent(asciiOnly(code))}`);
    assert.deepEqual(built.default, (await load()).default);
  });
}

for (const [name, script] of Object.entries(SCRIPTS)) {
  test(`the ${name} speaks every language`, async (t) => {
    const widget = await findWidget(await open(t, script + TAG));
    for (const [lang, load] of BUILT_IN_LOCALES) {
      await assign(widget, { lang });
      await until(widget, ({ config }, lang) => config.lang === lang, lang);
      const shown = await (await findPart(widget, 'best')).evaluate((line) => line.textContent);
      assert.equal(shown, (await load()).default.noBest);
    }
  });
}
