import { expect } from '@open-wc/testing';
import { cell, createWidget, part, until } from '../support/widget.js';

it('keeps the last row of a tall board in place when cells are no whole pixels', async () => {
  const widget = await createWidget({
    rows: 1000,
    cols: 3,
    orientation: 'fixed',
    style: '--mine-sweeper-cell-size: 20.5px',
  });
  part(widget, 'viewport').scrollTo(0, 1e6);
  const last = await until(() => cell(widget, 999, 0));
  const { bottom } = part(widget, 'board').getBoundingClientRect();
  expect(last.getBoundingClientRect().bottom).to.be.closeTo(bottom, 1);
});
