import { expect } from '@open-wc/testing';
import { stopClock } from '../support/clock.js';
import { keyboard, mouse } from '../support/input.js';
import { cellSize, createGame } from '../support/playing.js';
import { announcement, boardText, part, until } from '../support/widget.js';
import { expectAccessible, replace, SMALL, win } from '../support/scenarios.js';

const boxOf = (element) => element.getBoundingClientRect().toJSON();

describe('a bare board', () => {
  it('is exactly the size of its cells, whatever happens', async () => {
    const game = await createGame({ bare: '', layout: '*../.../..*' });
    const box = boxOf(game);
    expect(box.width).to.be.closeTo(3 * cellSize(game), 2);
    expect(box.height).to.equal(box.width);
    await mouse.click(game.at(0, 2));
    await game.hint();
    await keyboard.press('p');
    await until(() => part(game, 'cover'));
    expect(boxOf(game)).to.eql(box);
    await expectAccessible(game);
    await keyboard.press('Enter');
    await mouse.click(game.at(2, 0));
    await until(() => announcement(game).includes('You won'));
    expect(boxOf(game)).to.eql(box);
  });

  for (const [controls, status] of [
    ['new-game', 'ready'],
    ['none', 'lost'],
  ]) {
    it(`with controls="${controls}" is ${status} after a click on the finished board`, async () => {
      const clock = stopClock();
      const game = await createGame({ bare: '', controls, layout: SMALL });
      await mouse.click(game.at(0, 1));
      expect(game.status).to.equal('lost');
      await mouse.click(game.at(2, 3));
      expect(game.status, 'a click at once leaves the result on show').to.equal('lost');
      clock.advance(800);
      game.flagMode = true;
      await mouse.click(game.at(2, 0), { count: 2 });
      expect(game.status).to.equal(status);
    });
  }
});

describe('a host’s script', () => {
  it('switches flag mode, with no button', async () => {
    const game = await createGame({ bare: '', controls: 'none', layout: SMALL });
    game.flagMode = true;
    await mouse.click(game.at(0, 0));
    await mouse.click(game.at(0, 1));
    expect(boardText(game)).to.equal('1F##/####/####');
    expect(game.events.of('game-move').map(({ state }) => state)).to.eql(['open', 'flag']);
  });

  it('reads a copy of the view, and the totals', async () => {
    const game = await createGame({ layout: SMALL });
    game.reveal(0, 0);
    game.view.cells[1] = 5;
    expect({ ...game.view, cells: [...game.view.cells] }).to.eql({
      rows: 3,
      cols: 4,
      mines: 2,
      cells: [1, ...Array(11).fill(-1)],
    });
    win(game);
    expect(game.totals).to.eql({ games: 1, wins: 1, streak: 1, bestStreak: 1 });
  });

  it('hears each change of status, a replay’s too', async () => {
    const game = await createGame({ layout: SMALL });
    const heard = [];
    game.addEventListener('game-status', ({ detail }) =>
      heard.push(`${detail.previous} ${detail.status}`),
    );
    game.reveal(0, 0);
    game.pause();
    game.resume();
    game.reveal(0, 1);
    await game.replay();
    game.stopReplay();
    game.newGame();
    expect(heard).to.eql([
      'ready playing',
      'playing paused',
      'paused playing',
      'playing lost',
      'lost replaying',
      'replaying lost',
      'lost ready',
    ]);
  });

  it('opens and closes every panel, whatever the controls', async () => {
    const game = await createGame({ bare: '', controls: 'none', layout: SMALL });
    for (const name of ['levels', 'editor', 'share', 'stats', 'settings', 'help']) {
      await game.openPanel(name);
      expect(boxOf(part(game, `${name}-panel`)).width, name).to.be.above(200);
    }
    await game.closePanel();
    expect(part(game, 'panel')).to.equal(null);
    expect(await game.openPanel('zoom').catch(String)).to.match(/The panels are/);
  });

  it('closes a panel that is still on its way', async () => {
    const game = await createGame();
    await Promise.all([game.openPanel('help'), game.closePanel()]);
    expect(part(game, 'panel')).to.equal(null);
  });
});

it('slots show the host’s content, and the result moves nothing', async () => {
  const game = await createGame({ layout: SMALL });
  game.innerHTML =
    '<button slot="menu">M</button><button slot="tools">T</button><a href="#" slot="result">Next</a><i>No</i>';
  const shown = () => [...game.children].map((child) => child.checkVisibility());
  await new Promise(requestAnimationFrame);
  expect(shown()).to.eql([true, true, false, false]);
  const box = boxOf(game);
  win(game);
  await expectAccessible(game);
  expect(shown()).to.eql([true, true, true, false]);
  expect(boxOf(game)).to.eql(box);
  expect(boxOf(game.children[2]).bottom).to.be.at.most(boxOf(part(game, 'footer')).bottom + 1);
});

it('the host’s tools stay in the frame, and the keys work after a click on one', async () => {
  const game = await createGame({ layout: SMALL });
  game.innerHTML = ['Same board', 'Give up', 'Next']
    .map((text) => `<button slot="tools">${text}</button>`)
    .join('');
  await new Promise(requestAnimationFrame);
  for (const button of [...game.children, part(game, 'flag-mode-button')]) {
    expect(boxOf(button).left).to.be.above(boxOf(game).left);
    expect(boxOf(button).right).to.be.below(boxOf(game).right);
  }
  await mouse.click(game.children[0]);
  await mouse.move(game.at(0, 0));
  await keyboard.press('Space');
  expect(game.status).to.equal('playing');
});

it('hiding `picture` leaves no drawing in a cell or the face', async () => {
  const parent = '<div><style>mine-sweeper::part(picture) { visibility: hidden }</style></div>';
  const game = await createGame({ layout: 'fw*/o.*', parent });
  game.reveal(0, 2);
  await game.updateComplete;
  const drawings = game.shadowRoot.querySelectorAll('[role=gridcell] svg *, [part~=face] svg *');
  expect(drawings.length).to.be.above(8);
  expect([...drawings].filter((each) => getComputedStyle(each).visibility !== 'hidden')).to.eql([]);
});

for (const [value, status] of [
  ['on', 'paused'],
  ['off', 'playing'],
]) {
  it(`with auto-pause="${value}" a hidden tab is ${status}`, async () => {
    const game = await createGame({ layout: SMALL, 'auto-pause': value });
    game.reveal(0, 0);
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    expect(game.status).to.equal(status);
  });
}

it('a misspelt control warns, and brings no other', async () => {
  replace(console, 'warn', () => {});
  const game = await createGame({ controls: 'newgame pause' });
  expect(game.config.controls).to.eql(['pause']);
  expect(game.events.of('game-error')).to.have.length(1);
});

it('a saved setting applies only where the player can change it', async () => {
  const settings = { cellSize: 64 };
  expect(cellSize(await createGame({ layout: SMALL, settings }))).to.equal(64);
  expect(cellSize(await createGame({ layout: SMALL, settings, controls: 'none' }))).to.equal(32);
});
