/* Runs in a page. Each tour brings a widget to things that it says, and calls `look` at each. */
import { LESSONS } from '../features/hint/lessons.js';
import {
  boxesOf,
  faultsInEveryLanguage,
  hasMoved,
  screenFaults,
  settled,
  until,
} from './screen-faults.js';

/** Nine rows whose first cell opens all but a corner, where 8,8 and 8,6 are safe and 8,7 is not. */
const NEARLY_WON = `${'........./'.repeat(7)}......***/.......*.`;

const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
const seen = (element, name) => until(() => part(element, name)?.checkVisibility());

async function press(element, name) {
  await seen(element, `${name}-button`);
  part(element, `${name}-button`).click();
  await settled(element);
}

async function begin(element) {
  const { row, col } = part(element, 'start') ? startOf(element) : { row: 4, col: 4 };
  element.reveal(row, col);
  await until(() => element.status !== 'preparing');
}

function startOf(element) {
  const start = part(element, 'start');
  return { row: start.parentElement.ariaRowIndex - 1, col: start.ariaColIndex - 1 };
}

async function follow(element) {
  const { action, row, col } = await element.hint();
  return () => element[action === 'reveal' ? 'reveal' : 'mark'](row, col);
}

async function win(element) {
  const { bestMove } = await import('/dist/esm/solver/index.js');
  for (let move; element.status === 'playing'; element.reveal(move.row, move.col))
    move = bestMove(element.view);
  await seen(element, 'ending');
}

async function lose(element) {
  const { rows, cols } = element.config;
  for (let at = 0; element.status === 'playing'; at++)
    element.reveal(at % rows, cols - 1 - Math.floor(at / rows));
  await seen(element, 'ending');
  await until(() => element.shadowRoot.querySelector('.ending ~ .note'));
}

async function winAndLoss(create, look, attributes) {
  const element = await create(`no-guess seed="a" ${attributes}`);
  await look('ready');
  await begin(element);
  for (let hints = 0; hints < 2; hints++) {
    const makeMove = await follow(element);
    await look('a hint');
    makeMove();
  }
  element.showProbabilities = true;
  await seen(element, 'probability');
  await look('probabilities');
  element.showProbabilities = false;
  element.pause();
  await look('paused');
  element.resume();
  await lose(element);
  await look('lost');
  await press(element, 'figures');
  await look('lost, with figures');
  await press(element, 'dismiss');
  await look('lost, put away');
  await press(element, 'review');
  await seen(element, 'show-button');
  await look('the review');
  await press(element, 'show');
  await seen(element, 'hint');
  await look('a moment');
  element.stopReplay();
  element.newGame();
  await begin(element);
  await win(element);
  await look('a record');
  await element.replay();
  element.seek(1e9);
  await look('the end of a replay');
}

export const TOURS = {
  async 'each kind of hint'(create, look) {
    for (const [name, [layout, flags]] of Object.entries(LESSONS)) {
      const element = await create(`layout="${layout}"`);
      for (const flag of flags) element.mark(...flag);
      await element.hint();
      await look(name);
    }
  },

  Beginner: (create, look) => winAndLoss(create, look, 'controls="all"'),
  'Expert, in the classic theme': (create, look) =>
    winAndLoss(create, look, 'level="expert" theme="classic"'),

  async 'the daily board'(create, look) {
    for (const finish of [win, lose]) {
      const attributes = `daily="2026-01-05" seed="${finish.name}"`;
      let element = await create(attributes);
      await seen(element, 'daily');
      await look('ready');
      await begin(element);
      await press(element, 'hint');
      await look('the question');
      await press(element, 'keep');
      await finish(element);
      await look(`a ${finish.name}`);
      await press(element, 'copy');
      await seen(element, 'copied');
      await look('copied');
      element = await create(attributes);
      await seen(element, 'done');
      await look('done');
      await press(element, 'play-again');
      await begin(element);
      await win(element);
      await look('a second attempt');
    }
  },

  async 'a challenge'(create, look) {
    const source = await create('no-guess seed="b"');
    await begin(source);
    await win(source);
    const code = await source.save();
    const element = await create('no-guess seed="c" controls="all"');
    await begin(element);
    await element.replay(code);
    await look('a friend’s replay');
    await press(element, 'challenge');
    await look('ready');
    await begin(element);
    await look('under way');
    await win(element);
    await look('won');
    await press(element, 'dismiss');
    await look('put away');
  },

  async 'panels, and the editor’s test'(create, look) {
    const element = await create(`layout="${NEARLY_WON}" controls="all" theme="classic"`);
    element.reveal(0, 0);
    for (const name of ['levels', 'settings', 'help', 'stats', 'share', 'editor']) {
      await element.openPanel(name);
      for (const details of element.shadowRoot.querySelectorAll('details')) details.open = true;
      if (name === 'stats') await press(element, 'clear');
      await look(name);
    }
    await until(() => !part(element, 'verdict').textContent.includes('…'));
    await press(element, 'test');
    element.reveal(0, 0);
    await seen(element, 'ending');
    await look('a won test');
  },

  async 'the largest board, and one that cannot be made'(create, look) {
    await create('rows="1000" cols="1000" mines="999999" controls="all"');
    await look('the largest board');
    const element = await create('rows="2" cols="12" mines="7" no-guess');
    element.reveal(0, 0);
    await until(() => part(element, 'note')?.textContent.includes('was found'));
    await look('no board');
  },

  async 'mistakes of the host’s'(create, look) {
    const element = await create('controls="all of them, please" chording="loudly"');
    await look('two notices');
    await element.open('Dear friend, here is no board.').catch(() => {});
    await look('a refused file');
    await create('position="3#/##/0#" mines="1"');
    await until(() => document.querySelector('mine-sweeper').shadowRoot.querySelector('.notice'));
    await look('an impossible position');
  },
};

function createIn(holder, attributes) {
  holder.innerHTML = `<mine-sweeper lang="en" worker="off" ${attributes}></mine-sweeper>`;
  return holder.firstElementChild;
}

/** Gives the faults of a tour. `only` is as for `screenFaults`. */
export async function faultsOfTour(name, holder, only) {
  const faults = [];
  let [element, boxes] = [];
  const create = async (attributes) => {
    element = createIn(holder, attributes);
    await until(() => element.shadowRoot?.querySelector('.ripple'));
    await settled(element);
    boxes = boxesOf(element);
    return element;
  };
  const look = async (step) => {
    const found = await faultsInEveryLanguage(element, only);
    if (hasMoved(element, boxes)) found.push(JSON.stringify([boxes, boxesOf(element)]));
    faults.push(...found.map((fault) => `${step}: ${fault}`));
  };
  await TOURS[name](create, look);
  return faults;
}

/** Shows each of these sentences as a note, in place of the one that asks for the marked cell. */
export async function faultsOfSentences(holder, sentencesByLanguage) {
  const element = createIn(holder, 'rows="9" cols="3" seed="a" start="4,1" controls="hint"');
  await until(() => element.shadowRoot?.querySelector('.ripple'));
  const faults = [];
  for (const [lang, sentences] of Object.entries(sentencesByLanguage)) {
    element.lang = lang;
    await until(() => part(element, 'frame').lang === lang);
    await settled(element);
    const boxes = boxesOf(element);
    for (const useStart of sentences) {
      element.constructor.addLocale(lang, { useStart });
      while (!(await element.updateComplete));
      const isShown = part(element, 'note').textContent.includes(useStart);
      if (!isShown || hasMoved(element, boxes)) faults.push(`"${useStart}" is missing, or moves`);
      faults.push(...screenFaults(element));
    }
  }
  return faults;
}
