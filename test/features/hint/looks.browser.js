import { expect } from '@open-wc/testing';
import { mouse, touch } from '../../support/input.js';
import { movesOf } from '../../support/playing.js';
import { textOf } from '../../support/scenarios.js';
import { createWidget, part, until } from '../../support/widget.js';

async function hinted(layout, parentHtml) {
  const widget = await createWidget({ layout, worker: 'off' }, parentHtml);
  const hint = await widget.hint();
  await widget.updateComplete;
  return { widget, hint, cell: part(widget, 'hint') };
}

describe('the cell of a hint', () => {
  it('tells a safe cell, a mine and a guess apart without the sentence', async () => {
    const [safe, mine, guess] = [await hinted('o..*'), await hinted('o*..*'), await hinted('*o.')];
    expect([safe, mine, guess].map(({ cell }) => [...cell.part].at(-1))).to.eql([
      'hint-safe',
      'hint-mine',
      'hint-guess',
    ]);
    expect(safe.cell.querySelector('svg').innerHTML).to.not.equal(
      mine.cell.querySelector('svg').innerHTML,
    );
    expect(guess.cell.textContent).to.equal('50%');
    const looks = [safe, mine, guess].map(({ cell }) => getComputedStyle(cell));
    expect(new Set(looks.map(({ backgroundColor }) => backgroundColor)).size).to.equal(3);
    expect(looks[0].borderRadius).to.not.equal(looks[1].borderRadius);
  });

  const PRESSES = {
    'a tap': (cell) => touch.tap(cell),
    'a click': (cell) => mouse.click(cell),
    'a screen reader’s click': (cell) => cell.click(),
  };
  for (const [name, press] of Object.entries(PRESSES)) {
    it(`is flagged by ${name} if it is a mine, and does not explode`, async () => {
      const { widget, cell } = await hinted('o*..*');
      await press(cell);
      await until(() => movesOf(widget).length);
      expect(movesOf(widget)).to.eql(['mark 0,1']);
    });
  }

  it('is a safe one first on a position, where nothing can be flagged', async () => {
    const widget = await createWidget({ position: '1#1###', mines: 2, worker: 'off' });
    const { action, col, text } = await widget.hint();
    await widget.updateComplete;
    expect([action, col, textOf(widget, 'note')]).to.eql([
      'reveal',
      3,
      'Safe: the 1 has all its mines.',
    ]);
    expect(text).to.not.match(/Open the cell|Flag the cell/);
  });

  it('can be played without the board moving in a page that centres it', async () => {
    const centring = '<div style="display: flex; height: 560px; align-items: center"></div>';
    const { widget, hint } = await hinted('o*..*', centring);
    const { top } = part(widget, 'board').getBoundingClientRect();
    widget.mark(hint.row, hint.col);
    await widget.updateComplete;
    expect(part(widget, 'note')).to.equal(null);
    expect(part(widget, 'board').getBoundingClientRect().top).to.be.closeTo(top, 0.5);
  });
});
