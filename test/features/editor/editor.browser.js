import { expect, fixture } from '@open-wc/testing';
import { keyboard, mouse, touch } from '../../support/input.js';
import { announcement, boardText, part, parts, until } from '../../support/widget.js';
import {
  copy,
  createFullWidget,
  field,
  fill,
  LAYOUT,
  openPanel,
  press,
  textOf,
  win,
} from '../../support/panels.js';

/** An open editor on a blank board of 3 × 4. */
async function createEditor(attributes = { rows: 3, cols: 4 }) {
  const element = await createFullWidget(attributes);
  const panel = await openPanel(element, 'editor');
  return {
    element,
    panel,
    at: (row, col) =>
      panel.querySelector(`[aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`),
    brush: (name) =>
      parts(element, 'brush-button')
        .find((each) => textOf(each) === name)
        .click(),
    says: (text) => until(() => textOf(part(element, 'verdict')).includes(text)),
  };
}

/** The draft as it is drawn, in the symbols of a layout. */
function drawn(element) {
  const symbols = { flag: 'f', 'wrong-flag': 'w', mine: '*', open: 'o', start: 's' };
  const symbol = (cell) => symbols[[...cell.part].find((name) => symbols[name])] ?? '.';
  return [...part(element, 'editor-panel').querySelectorAll('[role=row]')]
    .map((row) => [...row.children].map(symbol).join(''))
    .join('/');
}

describe('the editor', () => {
  it('paints flags, right and wrong, that the test game begins with', async () => {
    const { element, at, brush } = await createEditor();
    brush('Flags');
    await mouse.click(at(0, 0));
    brush('Wrong flags');
    await mouse.click(at(0, 1));
    expect(drawn(element)).to.equal('fw../..../....');
    await press(element, 'test');
    await until(() => boardText(element) === 'FF##/####/####');
  });

  it('paints and rubs out by click and drag, missing no cell of a quick drag', async () => {
    const { element, at, brush } = await createEditor();
    const drag = async (from, to) => {
      await mouse.move(from);
      await mouse.down();
      await mouse.move(to, { steps: 1 });
      await mouse.up();
    };
    await drag(at(0, 0), at(0, 3));
    expect(drawn(element)).to.equal('****/..../....');
    await drag(at(0, 1), at(2, 3));
    expect(drawn(element)).to.equal('*.**/..../....');

    brush('Open cells');
    await mouse.click(at(1, 0));
    await mouse.click(at(2, 3), { button: 'right' });
    brush('Start cell');
    await drag(at(2, 0), at(2, 2));
    expect(drawn(element)).to.equal('*.**/o.../..s*');
  });

  it('paints by tap, and lays a mine by holding', async () => {
    const { element, at, brush } = await createEditor();
    brush('Open cells');
    await touch.tap(at(0, 0));
    await touch.down(at(1, 1));
    await until(() => drawn(element).includes('*'));
    await touch.up();
    expect(drawn(element)).to.equal('o.../.*../....');
  });

  it('paints by key, and reads the cell out', async () => {
    const { element, at, brush, says } = await createEditor();
    at(0, 0).focus();
    await keyboard.press('Enter');
    await says('needs a guess');
    brush('Open cells');
    await keyboard.press('ArrowRight', 'ArrowRight', 'f');
    expect(announcement(element)).to.equal('mine');
    await keyboard.press('ArrowLeft', 'Space');
    expect(drawn(element)).to.equal('*o*./..../....');
  });

  it('shows the numbers, the 3BV and whether logic alone solves the board', async () => {
    const { element, at, brush, says } = await createEditor();
    at(0, 0).click();
    await says('3 × 4, 1 mine · 3BV 1');
    await says('This board needs a guess.');
    expect(textOf(at(1, 1))).to.equal('1');
    expect(at(1, 1).getAttribute('aria-label')).to.equal('covered, 1');
    brush('Start cell');
    at(2, 3).click();
    await says('Logic alone solves this board.');
    await until(() => announcement(element) === 'Logic alone solves this board.');
  });

  it('keeps what is drawn through any change of size', async () => {
    const { element, panel, at } = await createEditor();
    at(1, 0).click();
    at(2, 3).click();
    await fill(field(panel, 'Columns'), '2');
    expect(drawn(element)).to.equal('../*./..');
    await fill(field(panel, 'Columns'), '0');
    expect(textOf(panel)).to.include('Columns: enter a whole number from 1 to 1,000.');
    await fill(field(panel, 'Columns'), '5');
    expect(drawn(element)).to.equal('...../*..../...*.');
    await press(element, 'clear');
    expect(drawn(element)).to.not.include('*');
  });

  it('draws the largest board with only its view in the DOM', async () => {
    const { element, panel, at, says } = await createEditor({ rows: 1000, cols: 1000 });
    at(0, 0).focus();
    await keyboard.press('Control+End', 'Enter');
    await says('1 mine · 3BV 1');
    expect(at(999, 999).getAttribute('aria-label')).to.equal('mine');
    expect(panel.querySelectorAll('[role=gridcell]').length).to.be.below(3000);
    expect(element.status).to.equal('ready');
  });

  it('hands over no board without a safe cell', async () => {
    const { element, at, says } = await createEditor({ rows: 1, cols: 1 });
    at(0, 0).click();
    await says('Leave at least one safe cell covered.');
    await press(element, 'test');
    expect(drawn(element)).to.equal('*');
  });

  it('tests the board unranked, and has the draft on return', async () => {
    const { element, at } = await createEditor();
    at(0, 0).click();
    at(0, 2).click();
    await element.updateComplete;
    await press(element, 'test');
    win(element);
    expect(element.events.of('game-win')[0]).to.include({ mines: 2, ranked: false });
    element.newGame();
    await openPanel(element, 'editor');
    expect(drawn(element)).to.equal(LAYOUT);
  });

  it('copies a tag that plays the board', async () => {
    const { element, at, brush } = await createEditor();
    at(0, 0).click();
    brush('Open cells');
    at(1, 1).click();
    brush('Start cell');
    at(2, 3).click();
    await element.updateComplete;
    const tag = await copy(element, 'copy');
    expect(tag).to.equal('<mine-sweeper layout="*.../.o../...s"></mine-sweeper>');

    const pasted = await fixture(tag);
    expect(boardText(pasted)).to.equal('####/#1##/####');
    part(pasted, 'start').click();
    expect(pasted.cellAt(0, 3).state).to.equal('open');
  });

  it('starts from the mines of a finished game, and of none that is or may be ranked', async () => {
    const minesShown = async (attributes, cellsTried) => {
      const element = await createFullWidget({ rows: 1, cols: 30, mines: 20, ...attributes });
      for (let col = 0; col < cellsTried; col++) element.reveal(0, col);
      await openPanel(element, 'editor');
      return drawn(element).split('*').length - 1;
    };
    expect(await minesShown({}, 30)).to.equal(20);
    expect(await minesShown({ rows: 2, mines: 40, 'first-click': 'safe' }, 1)).to.equal(0);
    expect(await minesShown({ seed: 'again' }, 30)).to.equal(0);
    expect(await minesShown({ layout: '*..' }, 0)).to.equal(0);
    expect(await minesShown({ layout: '*..' }, 1)).to.equal(0);
  });
});
