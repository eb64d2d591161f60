import { expect } from '@open-wc/testing';
import { focused, openPanel } from '../support/panels.js';
import { centreOf, keyboard, mouse } from '../support/input.js';
import { createGame, focusOf, movesOf, overhear } from '../support/playing.js';
import { announcement, part, until } from '../support/widget.js';

const WALL = '...*.../...*.../...*...';

const showsCursor = (game) => getComputedStyle(focused(game)).outlineStyle !== 'none';

describe('after the mouse has moved', () => {
  it('keys act on the cell under it, until an arrow brings the cursor back', async () => {
    const game = await createGame({ layout: WALL });
    await mouse.click(game.at(0, 2));
    await mouse.click(game.at(0, 3), { button: 'right', count: 2 });
    await mouse.move(game.at(2, 2));
    await keyboard.press('Space');
    await mouse.move(game.at(1, 3));
    await keyboard.press('f');
    expect([movesOf(game).slice(3), showsCursor(game)]).to.eql([['reveal 2,2', 'mark 1,3'], false]);
    await keyboard.press('ArrowDown', 'f');
    expect([movesOf(game).at(-1), showsCursor(game)]).to.eql(['mark 2,3', true]);
  });

  it('off the board, a key only shows the cursor', async () => {
    const game = await createGame({ layout: WALL });
    await mouse.click(game.at(0, 3), { button: 'right', count: 2 });
    await mouse.move({ x: 700, y: 500 });
    await keyboard.press('Space');
    expect([game.status, focusOf(game), showsCursor(game)]).to.eql(['ready', '0,3', true]);
  });

  it('an arrow against the edge shows the cursor too', async () => {
    const game = await createGame({ layout: WALL });
    await mouse.click(game.at(0, 3), { button: 'right', count: 2 });
    await keyboard.press('ArrowUp');
    expect([focusOf(game), showsCursor(game)]).to.eql(['0,3', true]);
  });

  it('Space plays the cell, not the face that was clicked before', async () => {
    const game = await createGame({ layout: WALL });
    await mouse.click(part(game, 'face'));
    await mouse.move(game.at(1, 2));
    await keyboard.press('Space');
    expect([movesOf(game), game.events.of('game-reset').length]).to.eql([['reveal 1,2'], 1]);
  });
});

it('keys work after a click on the counter, or on the pause cover', async () => {
  const game = await createGame({ layout: WALL });
  game.reveal(0, 2);
  await mouse.click(part(game, 'counter'));
  await keyboard.press('p');
  const { left, top } = (await until(() => part(game, 'cover'))).getBoundingClientRect();
  await mouse.click({ x: left + 5, y: top + 5 });
  await keyboard.press('F2');
  expect(game.status).to.equal('ready');
});

describe('a panel', () => {
  it('shows its focus, scrolls by arrows, and closes by Escape from the page', async () => {
    const game = await createGame({ layout: WALL, parent: '<div style="height: 3000px"></div>' });
    const outside = game.parentElement.appendChild(document.createElement('input'));
    await keyboard.press('Tab', '?');
    const body = (await until(() => focused(game)?.closest('[role=dialog]'))).lastElementChild;
    await keyboard.press('ArrowDown', 'End', 'ArrowDown');
    expect([showsCursor(game), body.scrollTop > 40, scrollY]).to.eql([true, true, 0]);
    outside.focus();
    await keyboard.press('Escape');
    await until(() => !part(game, 'panel'));
    expect(document.activeElement).to.equal(outside);
  });

  it('keeps what is typed in its fields from the page', async () => {
    const game = await createGame({ layout: WALL, controls: 'all' });
    const heard = ['keydown', 'keypress', 'keyup', 'input'].map((type) => overhear(game, type));
    const input = (await openPanel(game, 'share')).querySelector('[name=code]');
    input.focus();
    await keyboard.type('s/');
    expect([input.value, heard.flat()]).to.eql(['s/', []]);
  });
});

describe('a hint', () => {
  it('is carried out by Enter, which flags a mine that it points at', async () => {
    const game = await createGame({ layout: 'ooo/*.*/...' });
    game.at(0, 0).focus();
    await keyboard.press('h');
    await until(() => announcement(game).endsWith('Enter makes that move.'));
    const letters = ['a', 'b'].map(
      (letter) => getComputedStyle(part(game, `proof-${letter}`), '::after').content[1],
    );
    await keyboard.press('Enter');
    expect([letters, movesOf(game)]).to.eql([['A', 'B'], ['mark 1,0']]);
  });

  it('is carried out by its button', async () => {
    const game = await createGame({ layout: 'o..*' });
    await mouse.click(part(game, 'hint-button'));
    await mouse.click(await until(() => part(game, 'note-button')));
    expect(movesOf(game)).to.eql(['reveal 0,1']);
  });
});

it('a mouse that trembles after a hint leaves Enter to the hint', async () => {
  const game = await createGame({ layout: 'w*.*./ooooo/ooooo' });
  await mouse.click(game.at(2, 0));
  const { x, y } = centreOf(game.at(0, 3));
  await mouse.move({ x, y });
  await keyboard.press('h');
  await until(() => announcement(game).endsWith('Enter makes that move.'));
  await mouse.move({ x: x + 1, y });
  await keyboard.press('Enter');
  expect([game.status, game.cellAt(0, 0).state]).to.eql(['ready', 'covered']);
});
