import { expect, fixture } from '@open-wc/testing';
import { stopClock } from '../../support/clock.js';
import { centreOf, emulateMedia, keyboard, mouse, needsChromium } from '../../support/input.js';
import { createGame, focusOf } from '../../support/playing.js';
import { expectAccessible, textOf } from '../../support/scenarios.js';
import { part, until } from '../../support/widget.js';

/** 0,0 opens all but 8,6, 8,7 and 8,8, of which the middle one is a mine. */
const LAYOUT = `${'........./'.repeat(7)}.....****/.....*.*.`;

const isShown = (game, name) => Boolean(part(game, name)?.checkVisibility());

async function finish(game, last = [8, 8]) {
  for (const place of [[0, 0], [8, 6], last]) game.reveal(...place);
  await until(() => isShown(game, 'ending'));
  return game;
}

const won = async (more) => finish(await createGame({ layout: LAYOUT, ...more }));

function showsWholeBoard(game) {
  return [...part(game, 'board').querySelectorAll('[role=gridcell]')].every((cell) => {
    const { x, y } = centreOf(cell);
    return cell.contains(game.shadowRoot.elementFromPoint(x, y));
  });
}

describe('the card of a result', () => {
  it('leads with the time, the best time and a button for a new game', async () => {
    const game = await won();
    expect(part(game, 'ending').innerText.replace(/\s+/g, ' ')).to.match(
      /^You won in ([\d.]+ s) New record! Best time: \1 New game Details$/,
    );
    await expectAccessible(game);
    await mouse.click(part(game, 'new-game-button'));
    expect([game.status, isShown(game, 'surface')]).to.eql(['ready', false]);
  });

  it('has its figures one step away, and keeps them open for a player who opens them', async () => {
    const game = await won();
    expect(isShown(game, 'figures')).to.equal(false);
    await mouse.click(part(game, 'figures-button'));
    expect(isShown(game, 'figures')).to.equal(true);
    expect(textOf(game, 'figures')).to.match(/^3BV 3 · [\d.,]+ 3BV\/s · efficiency 100%$/);
    game.remove();
    expect(isShown(await won(), 'figures')).to.equal(true);
  });

  const WAYS = {
    'its button': (game) => mouse.click(part(game, 'dismiss-button')),
    'a click on the board': (game) => mouse.click(game.at(0, 0)),
    Escape: (game) => (game.at(0, 0).focus(), keyboard.press('Escape')),
  };
  for (const [name, putAway] of Object.entries(WAYS)) {
    it(`is put away by ${name}, to show the whole board, and can be brought back`, async () => {
      const game = await won();
      expect(showsWholeBoard(game)).to.equal(false);
      await putAway(game);
      expect([showsWholeBoard(game), game.status, focusOf(game)]).to.eql([true, 'won', '0,0']);
      expect(textOf(game, 'summary')).to.match(/^You won in [\d.]+ s\s*Best time/);
      await mouse.click(part(game, 'recall-button'));
      await until(() => isShown(game, 'ending'));
    });
  }

  it('comes again after the next game, even with the same words', async () => {
    const game = await won();
    await mouse.click(part(game, 'dismiss-button'));
    game.newGame();
    await finish(game);
  });

  it('takes neither the focus nor the face from a player who restarts at once', async () => {
    const game = await createGame({ layout: LAYOUT });
    game.at(8, 7).focus();
    await finish(game, [8, 7]);
    expect(focusOf(game)).to.equal('8,7');
    await keyboard.press('F2');
    expect(game.status).to.equal('ready');
    await finish(game);
    await mouse.click(part(game, 'face'));
    expect(game.status).to.equal('ready');
  });

  it('takes no click of a player who is still clicking on the board', async () => {
    const game = await createGame({ layout: LAYOUT });
    for (const place of [
      [0, 0],
      [8, 6],
    ])
      game.reveal(...place);
    const clock = stopClock();
    await mouse.click(game.at(8, 8));
    await until(() => isShown(game, 'ending'));
    for (let clicks = 0; clicks < 4; clicks++, clock.advance(300))
      await mouse.click(centreOf(part(game, 'new-game-button')));
    expect([game.status, isShown(game, 'ending')]).to.eql(['won', true]);
    clock.advance(1000);
    await mouse.click(part(game, 'new-game-button'));
    expect(game.status).to.equal('ready');
  });

  it('takes none either where it comes in the place of a hint', async () => {
    const game = await createGame({ layout: LAYOUT, worker: 'off' });
    for (const place of [
      [0, 0],
      [8, 6],
    ])
      game.reveal(...place);
    await game.hint();
    await until(() => isShown(game, 'note'));
    stopClock();
    await mouse.click(game.at(8, 8));
    await until(() => isShown(game, 'ending'));
    await mouse.click(centreOf(part(game, 'new-game-button')));
    expect(game.status).to.equal('won');
  });

  it('makes room for the host’s content as that grows, with no error on the page', async () => {
    const game = await createGame({ layout: LAYOUT });
    game.innerHTML = '<div slot="result">Next</div>';
    await finish(game);
    game.firstChild.style.height = '900px';
    await until(() => part(game, 'surface').hasAttribute('data-more'));
    expect(part(game, 'surface').getBoundingClientRect().bottom).to.be.below(innerHeight);
  });

  it('keeps clear of the mine that was hit, and of the cell that was safe', async () => {
    const game = await finish(await createGame({ layout: LAYOUT }), [8, 7]);
    await until(() => part(game, 'hint-safe'));
    for (const name of ['exploded', 'hint-safe']) {
      const { x, y } = centreOf(part(game, name));
      expect(part(game, name).contains(game.shadowRoot.elementFromPoint(x, y))).to.equal(true);
    }
  });

  it('leaves nothing behind for a host who hides the summary', async () => {
    await fixture('<style>::part(summary) { display: none }</style>');
    const game = await createGame({ layout: LAYOUT });
    for (const place of [
      [0, 0],
      [8, 6],
      [8, 8],
    ])
      game.reveal(...place);
    await until(() => part(game, 'ending'));
    await until(() => !part(game, 'surface').checkVisibility({ visibilityProperty: true }));
    await game.replay();
    await until(() => isShown(game, 'scrubber'));
  });
});

describe('a win', () => {
  const pieces = async (game) => (await until(() => part(game, 'confetti'))).childElementCount;

  it('is celebrated, and a record more so, until the next game', async () => {
    const game = await won();
    const forRecord = await pieces(game);
    game.retry();
    expect(Boolean(part(game, 'confetti'))).to.equal(false);
    expect(await pieces(await finish(game))).to.be.within(1, forRecord / 2);
  });

  it('moves nothing for a visitor who asks for reduced motion', async function () {
    needsChromium(this);
    await emulateMedia({ reducedMotion: 'reduce' });
    const clock = stopClock();
    const game = await won();
    clock.advance(1000);
    expect([game.shadowRoot.getAnimations().length, isShown(game, 'record')]).to.eql([0, true]);
  });
});
