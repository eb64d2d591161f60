import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assign, findPart, findWidget, until } from '../support/page-play.js';
import { CLASSIC, startSite } from '../support/site.js';

const lines = readFileSync(join(process.env.CORPUS, 'positions.jsonl'), 'utf8').trim().split('\n');
const { open } = await startSite();

test('the element shows every position’s probabilities, in whole percent', async (t) => {
  const widget = await findWidget(await open(t, `${CLASSIC}<mine-sweeper></mine-sweeper>`));
  assert.equal(lines.length, 100);
  for (const [at, line] of lines.entries()) {
    const { mines, board, probabilities } = JSON.parse(line);
    await assign(widget, { position: board.join('\n'), mines, showProbabilities: true });
    const shown = await until(
      widget,
      ({ shadowRoot }) =>
        shadowRoot.querySelector('[part~=probability]') &&
        [...shadowRoot.querySelectorAll('[role=gridcell]')].map((cell) => cell.textContent),
    );
    const texts = await shown.jsonValue();
    // The cells that touch no number share the figure in the legend.
    const legend = await (await findPart(widget, 'legend')).evaluate((each) => each.textContent);
    const [, elsewhere] = /Other cells: (\d+)%/.exec(legend) ?? [];
    [...board.join('')].forEach((symbol, index) => {
      if (symbol !== '#') return;
      const error = Math.abs(parseInt(texts[index] || elsewhere) - 100 * probabilities[index]);
      assert.ok(error < 1, `position ${at + 1}, cell ${index}: ${texts[index]}`);
    });
  }
});
