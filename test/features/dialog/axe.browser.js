import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { part, parts, until } from '../../support/widget.js';
import {
  copy,
  createFullWidget,
  field,
  fill,
  LAYOUT,
  openPanel,
  press,
  win,
} from '../../support/panels.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** `auto` is one of the first two. */
const THEMES = ['light', 'dark', 'classic'];

/** Every look of a cell that a game under way can have. */
function playOn(element) {
  element.reveal(2, 0);
  element.mark(0, 1);
  element.mark(0, 3);
  element.mark(0, 3);
}

/** It starts and never answers, so a wait for the solver lasts. */
class IdleWorker {
  constructor() {
    queueMicrotask(() => this.onmessage({ data: { kind: 'ready' } }));
  }
  postMessage() {}
  terminate() {}
}

const STATUSES = {
  preparing: async (element) => {
    const { Worker } = window;
    window.Worker = IdleWorker;
    Object.assign(element, { layout: null, rows: 4, cols: 4, mines: 3, noGuess: true });
    element.reveal(0, 0);
    await until(() => element.shadowRoot.querySelector('progress'));
    window.Worker = Worker;
  },
  ready: () => undefined,
  playing: async (element) => {
    playOn(element);
    element.showProbabilities = true;
    await element.hint();
  },
  paused: (element) => {
    playOn(element);
    element.pause();
  },
  won: win,
  lost: (element) => {
    playOn(element);
    element.reveal(0, 0);
  },
  replaying: (element) => {
    win(element);
    return element.replay();
  },
};

/** Each panel with all that it can show at once. */
const PANELS = {
  levels: async (element, panel) => {
    await fill(field(panel, 'Rows'), '');
    await press(element, 'start');
  },
  settings: () => undefined,
  stats: (element) => press(element, 'clear'),
  help: (element, panel) => panel.querySelectorAll('details').forEach((each) => (each.open = true)),
  share: async (element) => {
    await copy(element, 'game-link');
    await press(element, 'open');
  },
  editor: async (element, panel) => {
    for (const [place, brush] of parts(element, 'brush-button').entries()) {
      brush.click();
      panel.querySelectorAll('[role=gridcell]')[place + 4].click();
    }
    await element.updateComplete;
    await copy(element, 'copy');
  },
};

/** All rules run once. A theme changes only colours and sizes, so the others need just those. */
async function violations(element) {
  const found = [];
  for (const theme of THEMES) {
    element.theme = theme;
    await element.updateComplete;
    for (const animation of element.shadowRoot.getAnimations()) animation.cancel();
    const runOnly = theme === THEMES[0] ? TAGS : ['color-contrast', 'target-size'];
    const options = { runOnly, resultTypes: ['violations'], preload: false };
    const result = await window.axe.run(element, options);
    expect(result.passes.map(({ id }) => id)).to.include('color-contrast');
    for (const { id, nodes } of result.violations) {
      found.push(...nodes.map((node) => `${theme} ${id} ${node.target} ${node.failureSummary}`));
    }
  }
  return found;
}

describe('axe finds nothing in any theme', () => {
  for (const [status, reach] of Object.entries(STATUSES)) {
    it(`when ${status}`, async () => {
      const element = await createFullWidget({ layout: LAYOUT });
      await reach(element);
      expect(await violations(element)).to.eql([]);
      expect(element.status).to.equal(status);
    });
  }

  // A panel hides the game, so the status under it makes no difference.
  for (const [name, fillPanel] of Object.entries(PANELS)) {
    it(`with the ${name} panel open`, async () => {
      // Axe passes over what is scrolled out of view.
      const element = await createFullWidget({ layout: LAYOUT, style: 'height: 1600px' });
      win(element);
      await until(() => Object.keys(localStorage).some((key) => key.includes(':replay:')));
      await fillPanel(element, await openPanel(element, name));
      expect(await violations(element)).to.eql([]);
      expect(part(element, 'panel').part.contains(`${name}-panel`)).to.equal(true);
    });
  }
});
