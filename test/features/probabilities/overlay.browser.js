import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../../support/input.js';
import { announcement, cell, createWidget, part, parts, until } from '../../support/widget.js';
import { expectAccessible, holdSolver, SMALL, textOf, win } from '../../support/scenarios.js';

/** A mine, a safe cell, and two cells with an even chance. */
const MIXED = 'o*o.*.o*.';

function figures(element) {
  return parts(element, 'probability').map(({ textContent }) => textContent);
}

async function showOverlay(attributes) {
  const element = await createWidget(attributes);
  element.showProbabilities = true;
  await until(() => figures(element).length);
  return element;
}

describe('the probabilities overlay', () => {
  for (const theme of ['light', 'dark', 'classic']) {
    it(`gives each covered cell its figure, accessibly, in the ${theme} theme`, async () => {
      const element = await showOverlay({ layout: MIXED, theme });
      expect(figures(element)).to.eql(['100', '0', '', '50', '50', '']);
      expect(textOf(element, 'legend')).to.include('Other cells: 50%');
      expect(cell(element, 0, 5).ariaLabel).to.equal('covered, risk 50%');
      await expectAccessible(element);
    });

    it(`fits its figures in cells of 24 px in the ${theme} theme`, async () => {
      const element = await showOverlay({ layout: MIXED, theme });
      element.style.setProperty('--mine-sweeper-cell-size', '24px');
      for (const each of parts(element, 'probability')) {
        expect(each.offsetWidth).to.equal(24);
        expect(each.scrollWidth).to.be.at.most(each.clientWidth);
      }
    });
  }

  it('is switched by its key and its button, and says what it shows', async () => {
    const element = await createWidget({ layout: MIXED });
    cell(element, 0, 0).focus();
    await keyboard.press('o');
    await until(() => announcement(element).includes('chance of a mine'));
    expect(part(element, 'probabilities-button').ariaPressed).to.equal('true');
    await mouse.click(part(element, 'probabilities-button'));
    await until(() => !figures(element).length && !part(element, 'note'));
    expect(element.showProbabilities).to.equal(false);
  });

  it('reads as heat, with one figure for all the cells that touch no number', async () => {
    const element = await createWidget({ level: 'expert', seed: 'a', worker: 'off' });
    for (const col of [2, 14, 27])
      element.reveal(8, col) && element.status === 'lost' && element.undo();
    element.showProbabilities = true;
    const cells = await until(() => part(element, 'probability') && parts(element, 'probability'));
    const figured = cells.filter(({ textContent }) => textContent);
    expect(figured.length).to.be.within(10, cells.length / 3);
    expect(textOf(element, 'legend')).to.match(/Other cells: \d+%/);

    const greenOf = (each) => Number(getComputedStyle(each).backgroundColor.match(/\d+/g)[1]);
    const uncertain = figured.filter(({ textContent }) => textContent !== '0');
    const greens = uncertain.toSorted((a, b) => a.textContent - b.textContent).map(greenOf);
    expect(greens).to.eql(greens.toSorted((a, b) => b - a));
    expect(new Set(greens).size).to.be.at.least(3);
    await expectAccessible(element);
  });

  it('does not trust a flag, and reads the risk under it', async () => {
    const element = await showOverlay({ layout: MIXED });
    element.mark(0, 3);
    await element.updateComplete;
    expect(cell(element, 0, 3).ariaLabel).to.equal('flag, risk 0%');
    expect(figures(element)).to.eql(['100', '', '50', '50', '']);
  });

  it('never shows the figures of an earlier position', async () => {
    const element = await showOverlay({ layout: MIXED });
    const held = holdSolver();
    element.reveal(0, 3);
    await until(() => held.length);
    await element.updateComplete;
    expect(figures(element)).to.eql([]);
    held.release();
    await until(() => figures(element).join() === '100,100,50,50,');
    element.undo();
    await until(() => figures(element).join() === '100,0,,50,50,');
  });

  it('never rounds a small risk to a certainty', async () => {
    const element = await showOverlay({ rows: 20, cols: 20, mines: 1, 'first-click': 'any' });
    expect(textOf(element, 'legend')).to.include('Other cells: 1%');
  });

  it('calls a protected first cell safe, and on a daily board only the marked one', async () => {
    expect(textOf(await showOverlay({}), 'legend')).to.include('Other cells: 0%');
    const daily = await showOverlay({ daily: '' });
    expect(textOf(daily, 'legend')).to.include('Other cells: 12%');
    expect(part(daily, 'start').ariaLabel).to.equal('covered, start here, risk 0%');
  });

  it('unranks every game that is played with it', async () => {
    const element = await showOverlay({ layout: SMALL });
    win(element);
    element.newGame();
    win(element);
    element.showProbabilities = false;
    element.newGame();
    win(element);
    expect(element.events.of('game-win').map(({ ranked }) => ranked)).to.eql([false, false, true]);
  });

  it('is switched off by cancelling a long wait', async () => {
    const element = await createWidget({ layout: MIXED });
    holdSolver();
    element.showProbabilities = true;
    await mouse.click(await until(() => part(element, 'note-button')));
    await until(() => !element.showProbabilities && !textOf(element, 'note'));
  });

  it('comes back with the element', async () => {
    const element = await showOverlay({ layout: MIXED });
    const { parentNode } = element;
    element.remove();
    await until(() => !figures(element).length);
    parentNode.append(element);
    await until(() => figures(element).length);
  });
});
