import { expect } from '@open-wc/testing';
import { centreOf, keyboard, mouse, painted } from '../support/input.js';
import { createGame, FIELD, movesOf, overhear } from '../support/playing.js';
import { part, until } from '../support/widget.js';

const isShown = (game) => part(game, 'surface').checkVisibility();
const boxOf = (game, name) => part(game, name).getBoundingClientRect();

async function hinted(attributes) {
  const game = await createGame({ level: 'intermediate', seed: 'a', worker: 'off', ...attributes });
  game.reveal(2, 2);
  await game.hint();
  await until(() => isShown(game));
  return game;
}

describe('the surface', () => {
  it('covers no cell with a short hint, and leaves the board its clicks', async () => {
    const game = await createGame({ layout: FIELD, worker: 'off' });
    game.reveal(3, 5);
    await mouse.click(part(game, 'hint-button'));
    await until(() => isShown(game));
    expect(boxOf(game, 'surface').top).to.be.at.least(boxOf(game, 'board').bottom);
    await mouse.click(game.at(0, 1));
    expect(movesOf(game).at(-1)).to.equal('reveal 0,1');
  });

  it('comes back when the hint that was put away is asked for again', async () => {
    const game = await hinted();
    await mouse.click(part(game, 'dismiss-button'));
    expect([isShown(game), Boolean(part(game, 'hint'))]).to.eql([false, true]);
    await mouse.click(part(game, 'hint-button'));
    await until(() => isShown(game));
  });

  it('stays in the part of a scrolling box that shows, as that scrolls', async () => {
    const game = await hinted({ parent: '<div style="height: 330px; overflow: auto"></div>' });
    const box = game.parentElement;
    for (const top of [0, 120, 999]) {
      box.scrollTop = top;
      await painted();
      const [inner, outer] = [boxOf(game, 'surface'), box.getBoundingClientRect()];
      expect([inner.top >= outer.top, inner.bottom <= outer.bottom]).to.eql([true, true]);
    }
  });

  it('goes out of sight with its widget, and hangs over nothing else', async () => {
    const game = await hinted({ parent: '<div style="padding-top: 900px"></div>' });
    expect(boxOf(game, 'surface').top).to.be.above(boxOf(game, 'frame').top);
  });

  it('lets no click through to a cell beneath, and leaves when the player plays on', async () => {
    const game = await createGame({
      rows: 9,
      cols: 9,
      mines: 30,
      seed: 'a',
      controls: 'none of these, as there are none',
    });
    await until(() => isShown(game));
    expect(boxOf(game, 'surface').top).to.be.below(boxOf(game, 'board').bottom - 20);
    await mouse.click({ x: centreOf(part(game, 'notice')).x, y: boxOf(game, 'surface').top + 8 });
    expect(movesOf(game)).to.eql([]);
    await mouse.click(game.at(0, 0));
    await until(() => !isShown(game) && part(game, 'recall-button'));
  });

  it('makes way for a button that comes into the status line after it', async () => {
    const source = await createGame({ layout: FIELD.replace('.', 's'), storage: 'off' });
    const code = await source.save();
    source.remove();
    const game = await createGame({ seed: 'a' });
    game.reveal(4, 4);
    await game.load(code);
    const back = await until(() => part(game, 'return-button'));
    await mouse.click(back);
    expect(game.config.level).to.equal('beginner');
  });

  it('takes Escape only while it shows, and else leaves that key to the page', async () => {
    for (const [attributes, count] of [
      [{}, 1],
      [{ bare: '' }, 2],
    ]) {
      const game = await createGame({ layout: FIELD, worker: 'off', ...attributes });
      const heard = overhear(game, 'keydown');
      game.at(0, 0).focus();
      await game.hint();
      await keyboard.press('Escape', 'Escape');
      expect(heard).to.have.length(count);
      game.remove();
    }
  });

  it('is placed rightly in a widget that the host has scaled', async () => {
    const game = await hinted({ style: 'scale: 1.5; transform-origin: 0 0' });
    const { top, bottom } = boxOf(game, 'surface');
    expect([top > 0, bottom <= innerHeight]).to.eql([true, true]);
  });
});
