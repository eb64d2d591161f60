import { expect } from '@open-wc/testing';
import { keyboard } from '../support/input.js';
import { field, openPanel, press } from '../support/panels.js';
import { jump, SMALL, textOf, win } from '../support/scenarios.js';
import { announcement, cell, createWidget, part, until } from '../support/widget.js';

describe('a hidden clock', () => {
  it('shows and says no time until the game ends, while the host still hears it', async () => {
    const game = await createWidget({ layout: SMALL, 'hide-clock': '' });
    win(game);
    game.newGame();
    game.reveal(0, 0);
    jump(42_000);
    await until(() => game.events.of('game-time').length);
    cell(game, 0, 0).focus();
    await keyboard.press('s');
    expect(announcement(game)).to.equal('Row 1, column 1. Mines left: 2');
    expect([textOf(game, 'clock'), part(game, 'clock').ariaLabel, textOf(game, 'summary')]).to.eql([
      '–',
      'Time: hidden',
      '',
    ]);

    win(game);
    await until(() => textOf(game, 'result').match(/^You won in 4\d\./));
    expect(textOf(game, 'clock')).to.match(/^4\d$/);
  });

  it('is a setting too, and shows dashes in the classic theme', async () => {
    const game = await createWidget({ theme: 'classic' });
    field(await openPanel(game, 'settings'), 'Hide the clock').click();
    await press(game, 'close');
    await until(() => part(game, 'clock').querySelector('.digit'));
    const lit = [...part(game, 'clock').querySelectorAll('path:last-child')].map((path) =>
      path.getAttribute('d'),
    );
    expect([game.config.hideClock, lit]).to.eql([true, Array(3).fill('M3 11h6')]);
  });
});
