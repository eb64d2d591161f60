import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../../support/input.js';
import { field, openPanel, press, textOf } from '../../support/panels.js';
import { createGame, FIELD, movesOf } from '../../support/playing.js';
import { announcement } from '../../support/widget.js';

const LABELS = ['Open a cell', 'Place or remove a flag', 'Open around a number'];

/** Presses keys in the fields, and gives what the three then show. */
async function choose(game, ...presses) {
  const panel = await openPanel(game, 'settings');
  for (const [use, key] of presses) {
    field(panel, LABELS[use]).focus();
    await keyboard.press(key);
  }
  const shown = LABELS.map((label) => field(panel, label).value);
  const said = announcement(game);
  await press(game, 'close');
  return { shown, said };
}

describe('the player’s own keys', () => {
  it('open, flag and chord, at the cursor and under the mouse, and are remembered', async () => {
    const first = await createGame();
    expect((await choose(first, [0, 'z'], [1, 'x'], [2, 'c'])).shown).to.eql(['Z', 'X', 'C']);
    first.remove();

    const game = await createGame();
    game.at(0, 0).focus();
    await keyboard.press('f', 'c', 'x', 'ArrowDown', 'z');
    await mouse.move(game.at(0, 1));
    await keyboard.press('z', 'c');
    await mouse.move(game.at(1, 2));
    await keyboard.press('x');
    await mouse.move(game.at(0, 1));
    await keyboard.press('c');
    expect(movesOf(game)).to.eql(['mark 0,0', 'reveal 1,0', 'reveal 0,1', 'mark 1,2', 'chord 0,1']);
    expect(game.at(0, 0).ariaDescription ?? '').to.not.include('F flags');
  });

  it('swap when one takes another’s, and Enter opens all the same', async () => {
    const game = await createGame();
    expect((await choose(game, [1, 'Space'])).shown).to.eql(['F', 'Space', 'None']);
    game.at(0, 0).focus();
    expect(game.at(0, 0).ariaDescription).to.include('Enter opens, Space flags');
    await keyboard.press('Space', 'ArrowDown', 'Enter');
    expect(movesOf(game)).to.eql(['mark 0,0', 'reveal 1,0']);
  });

  it('take the place of a command, which the player is told and the help leaves out', async () => {
    const game = await createGame({ layout: FIELD });
    game.reveal(0, 1);
    expect((await choose(game, [1, 'n'])).said).to.include('N no longer does what it did before');
    await keyboard.press('n');
    expect(game.status).to.equal('playing');
    const help = textOf(await openPanel(game, 'help'));
    expect(help)
      .to.match(/Place or remove a flag ?N/)
      .and.match(/New game ?F2/);
  });

  it('never leave the player without a way to move or to flag, and Delete resets one', async () => {
    const game = await createGame();
    const { shown, said } = await choose(game, [0, 'ArrowLeft'], [0, 'Enter'], [2, 'f']);
    expect([shown, said]).to.eql([['Space', 'F', 'None'], 'F is needed for something else.']);
    expect((await choose(game, [1, 'd'], [2, 'e'], [1, 'Delete'])).shown).to.eql([
      'Space',
      'F',
      'E',
    ]);
  });

  it('are the usual ones where what is stored would trap the focus', async () => {
    const game = await createGame({
      layout: FIELD,
      settings: { flagKey: 'tab', openKey: 7.5, chordKey: {} },
    });
    expect((await choose(game)).shown).to.eql(['Space', 'F', 'None']);
  });

  it('go with the player’s data', async () => {
    const game = await createGame();
    await choose(game, [1, 'd']);
    const other = await createGame({ layout: FIELD, 'storage-key': 'other' });
    await other.importData(await game.exportData());
    expect((await choose(other)).shown).to.eql(['Space', 'D', 'None']);
  });
});
