import { expect, fixture } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { boardText, cell, createWidget, part, until } from '../support/widget.js';

const layout = '*../.../..*';

describe('moving and removing', () => {
  it('keeps the board, the clock and the input through a move in the DOM', async () => {
    const element = await createWidget({ layout });
    element.reveal(0, 2);
    const [board, elapsedMs] = [boardText(element), element.elapsedMs];
    (await fixture('<section></section>')).append(element);
    await until(() => element.events.of('game-time').length);

    expect(boardText(element)).to.equal(board);
    expect(element.elapsedMs).to.be.above(elapsedMs);
    await mouse.click(cell(element, 2, 0));
    expect(element.events.types()).to.eql(['game-start', 'game-move', 'game-move', 'game-win']);
  });

  it('pauses on removal, and goes on when it is back', async () => {
    const element = await createWidget({ layout });
    const { parentNode } = element;
    element.reveal(0, 2);
    element.remove();
    await until(() => element.status === 'paused');

    parentNode.append(element);
    await mouse.click(await until(() => part(element, 'resume-button')));
    await until(() => !part(element, 'cover'));
    await mouse.click(cell(element, 2, 0));
    expect(element.status).to.equal('won');
  });

  it('plays through its methods without ever being attached', () => {
    const element = Object.assign(document.createElement('mine-sweeper'), { layout });
    element.reveal(0, 2);
    element.reveal(2, 0);
    expect(element.status).to.equal('won');
    expect(element.attributes).to.have.length(0);
  });
});

describe('a listener of the host', () => {
  const DEEDS = {
    'removes the element': (element) => element.remove(),
    'starts a new game': (element) => element.newGame(),
    'changes the board': (element) => (element.layout = '*.../..../...*'),
    pauses: (element) => element.pause(),
    undoes: (element) => element.undo(),
  };

  for (const type of ['start', 'move', 'win', 'loss', 'pause', 'reset']) {
    for (const [deed, act] of Object.entries(DEEDS)) {
      it(`that ${deed} on game-${type} breaks nothing`, async () => {
        const element = await createWidget({ layout });
        const { parentNode, events } = element;
        element.addEventListener(`game-${type}`, () => act(element), { once: true });
        element.reveal(0, 2);
        element.pause();
        element.resume();
        element.reveal(type === 'loss' ? 0 : 2, 0);
        element.newGame();
        expect(events.types()).to.include(`game-${type}`);
        await element.updateComplete;

        parentNode.append(Object.assign(element, { layout }));
        element.newGame();
        await element.updateComplete;
        events.length = 0;
        await mouse.click(cell(element, 0, 2));
        await mouse.click(cell(element, 2, 0));
        expect(events.types()).to.eql(['game-start', 'game-move', 'game-move', 'game-win']);
      });
    }
  }

  it('that starts a new game on the winning move still hears the win, stored', async () => {
    const element = await createWidget({ layout: '.*' });
    element.addEventListener('game-start', () => element.newGame());
    element.reveal(0, 0);
    expect(element.events.types()).to.eql(['game-start', 'game-move', 'game-win', 'game-reset']);
    expect(element.bestTimes).to.have.length(1);
    expect(element.status).to.equal('ready');
  });
});

describe('the property of each attribute', () => {
  const { observedAttributes } = customElements.get('mine-sweeper');
  const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

  it('is writable, reads null when unset, and adds no attribute', () => {
    const element = document.createElement('mine-sweeper');
    expect(observedAttributes).to.include('first-click');
    for (const name of observedAttributes.filter((each) => each !== 'lang').map(camelCase)) {
      expect(element[name], name).to.equal(null);
      element[name] = 'text';
      expect(element[name], name).to.equal('text');
      element[name] = undefined;
      expect(element[name], name).to.equal(null);
    }
    expect(element.attributes).to.have.length(0);
  });

  it('set before the upgrade wins over the attribute, but not over a later one', () => {
    const template = document.createElement('template');
    template.innerHTML = '<mine-sweeper rows="4" cols="4" theme="dark"></mine-sweeper>';
    const element = document.adoptNode(template.content.firstChild);
    Object.assign(element, { rows: 5, cols: 5, theme: null, seed: '' });
    customElements.upgrade(element);
    element.setAttribute('cols', '6');

    expect([element.rows, element.cols, element.theme, element.seed]).to.eql([5, '6', null, null]);
    expect(element.config).to.include({ rows: 5, cols: 6, theme: 'auto' });
  });
});
