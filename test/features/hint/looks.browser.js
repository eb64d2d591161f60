import { expect } from '@open-wc/testing';
import { createWidget, part } from '../../support/widget.js';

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
