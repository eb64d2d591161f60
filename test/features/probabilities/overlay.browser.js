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
      expect(figures(element)).to.eql(['100', '0', '50', '50', '50', '50']);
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

  it('does not trust a flag, and reads the risk under it', async () => {
    const element = await showOverlay({ layout: MIXED });
    element.mark(0, 3);
    await element.updateComplete;
    expect(cell(element, 0, 3).ariaLabel).to.equal('flag, risk 0%');
    expect(figures(element)).to.eql(['100', '50', '50', '50', '50']);
  });

  it('never shows the figures of an earlier position', async () => {
    const element = await showOverlay({ layout: MIXED });
    const held = holdSolver();
    element.reveal(0, 3);
    await until(() => held.length);
    await element.updateComplete;
    expect(figures(element)).to.eql([]);
    held.release();
    await until(() => figures(element).join() === '100,100,50,50,0');
    element.undo();
    await until(() => figures(element).join() === '100,0,50,50,50,50');
  });

  it('never rounds a small risk to a certainty', async () => {
    const element = await showOverlay({ rows: 20, cols: 20, mines: 1, 'first-click': 'any' });
    expect([...new Set(figures(element))]).to.eql(['1']);
  });

  it('calls a protected first cell safe, and on a daily board only the marked one', async () => {
    expect([...new Set(figures(await showOverlay({})))]).to.eql(['0']);
    const daily = await showOverlay({ daily: '' });
    expect([...new Set(figures(daily))]).to.eql(['12']);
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
