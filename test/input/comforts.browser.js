import { expect } from '@open-wc/testing';
import { verify } from '../../src/replay/index.js';
import { field, openPanel } from '../support/panels.js';
import { mouse, touch } from '../support/input.js';
import { clicksOf, createTouchGame, movesOf, placesOf } from '../support/playing.js';
import { boardText, part, until } from '../support/widget.js';

/** The 2 at the top has two covered neighbours, and the 2 under it more. */
const CORNER = 'oo*./oo*./....';

describe('easy flags', () => {
  it('flag the neighbours of a number that must all be mines, as the marks that they stand for', async () => {
    const game = await createTouchGame({ layout: CORNER, 'easy-flags': '' });
    await mouse.click(game.at(1, 1), { button: 'right' });
    expect(movesOf(game)).to.eql([]);
    for (let marks = 0; marks < 2; marks++) game.mark(1, 2);
    await mouse.click(game.at(0, 1), { button: 'right' });
    expect(boardText(game)).to.equal('02F#/02F#/####');
    expect(movesOf(game).slice(2)).to.eql(['mark 0,2', 'mark 1,2', 'mark 1,2']);
    expect([clicksOf(game).right, verify(await game.save()).stats.right]).to.eql([6, 6]);
  });

  it('work by a tap in flag mode, once the player has switched them on', async () => {
    const game = await createTouchGame({ layout: CORNER });
    expect(game.mark(0, 1)).to.equal(false);
    field(await openPanel(game, 'settings'), 'Marking a number').click();
    await mouse.click(part(game, 'close-button'));
    await mouse.click(part(game, 'flag-mode-button'));
    await touch.tap(game.at(0, 1));
    expect(game.minesLeft).to.equal(0);
  });
});

it('a number is dimmed while it has no unflagged covered neighbour', async () => {
  const game = await createTouchGame({ layout: CORNER, 'dim-solved': '' });
  const dimmed = () => placesOf(game, 'solved').join(' ');
  game.mark(0, 2);
  game.mark(1, 2);
  await until(() => dimmed() === '0,1');
  game.mark(1, 2);
  await game.updateComplete;
  expect(dimmed()).to.equal('');
});
