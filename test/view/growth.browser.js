/* However long a widget is used, its shadow DOM stays the same size. */
import { expect, fixture } from '@open-wc/testing';
import { fillLiveRegion } from '../../src/view/live-region.js';
import { keyboard, mouse, painted } from '../support/input.js';
import { createGame } from '../support/playing.js';
import { SMALL, win } from '../support/scenarios.js';
import { announcement, part, until } from '../support/widget.js';

const regionOf = (game) => game.shadowRoot.querySelector('[role=status]');

/** Every node counts, comments and empty texts too. */
function sizeOf({ shadowRoot }) {
  const walker = document.createTreeWalker(shadowRoot);
  let nodes = 0;
  while (walker.nextNode()) nodes++;
  return `${nodes} nodes, ${shadowRoot.adoptedStyleSheets.length} sheets`;
}

const USES = {
  async 'opening and reviewing a file'(game) {
    await game.open('.*../..../...*');
    game.reveal(0, 0);
    game.reveal(0, 1);
    const code = await game.save();
    game.backToGame();
    await game.open(new Blob([code]));
    await game.openPanel('review');
    await until(() => part(game, 'review-panel').querySelector('li, dd'));
    await game.closePanel();
    game.stopReplay();
    game.backToGame();
  },
  async 'playing, pausing, losing and undoing'(game) {
    const steps = [
      ['reveal', 0, 0],
      ['mark', 2, 3],
      ['pause'],
      ['resume'],
      ['reveal', 0, 1],
      ['undo'],
    ];
    for (const [method, ...cell] of steps) {
      game[method](...cell);
      await game.updateComplete;
    }
  },
  async 'winning and replaying'(game) {
    win(game);
    await game.replay();
    game.seek(Infinity);
    await game.updateComplete;
    game.stopReplay();
  },
  async 'hints and probabilities'(game) {
    game.reveal(0, 0);
    await game.hint();
    game.showProbabilities = true;
    await until(() => part(game, 'probability'));
    game.showProbabilities = false;
  },
  async 'opening each panel'(game) {
    for (const name of ['levels', 'editor', 'share', 'stats', 'settings', 'help']) {
      await game.openPanel(name);
    }
    await game.closePanel();
  },
  async 'changing the board, the theme and the language'(game) {
    for (const values of [
      { layout: null, rows: 60, cols: 60, theme: 'classic', lang: 'de' },
      { layout: SMALL, rows: null, cols: null, theme: 'light', lang: 'en' },
    ]) {
      await Object.assign(game, values).updateComplete;
      await painted();
    }
  },
};

for (const [name, use] of Object.entries(USES)) {
  it(`${name}, again and again, leaves no node behind`, async () => {
    const game = await createGame({ layout: SMALL, controls: 'all' });
    const sizes = [];
    // Features load during the first rounds, and each adds a few nodes once.
    const isFlat = () => sizes.length > 3 && new Set(sizes.slice(-4)).size === 1;
    while (!isFlat() && sizes.length < 16) {
      game.focus();
      await use(game);
      game.newGame();
      await game.updateComplete;
      game.mark(0, 0);
      await game.updateComplete;
      await painted();
      sizes.push(sizeOf(game));
      game.newGame();
    }
    expect(isFlat(), sizes.join('; ')).to.equal(true);
  });
}

it('each sentence is a new node in the live region, even one that was just said', async () => {
  const game = await createGame({ layout: SMALL });
  await mouse.click(game.at(0, 0));
  const nodes = new Set();
  for (let time = 0; time < 3; time++) {
    await keyboard.press('a');
    await game.updateComplete;
    expect(announcement(game)).to.match(/^right: covered/);
    expect(regionOf(game).children).to.have.length(1);
    nodes.add(regionOf(game).firstElementChild);
  }
  expect(nodes.size).to.equal(3);
});

it('a sentence that is added touches none before it, and the oldest go', async () => {
  const holder = await fixture('<div></div>');
  const added = [];
  const observer = new MutationObserver(() => {});
  observer.observe(holder, { childList: true, characterData: true, subtree: true });
  const sentences = Array.from({ length: 50 }, (_, at) => ({ text: `Sentence ${at}` }));
  for (let count = 1; count <= sentences.length; count++) {
    fillLiveRegion(holder, sentences.slice(0, count));
    for (const { addedNodes } of observer.takeRecords()) added.push(...addedNodes);
  }
  expect(added.map(({ textContent }) => textContent)).to.eql(sentences.map(({ text }) => text));
  expect(holder.childNodes).to.have.length(20);
});
