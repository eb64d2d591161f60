import { expect } from '@open-wc/testing';
import { encode } from '../../../src/replay/encode.js';
import { stopClock } from '../../support/clock.js';
import {
  centreOf,
  keyboard,
  mouse,
  needsChromium,
  setViewport,
  touch,
} from '../../support/input.js';
import { cellSize, createGame, focusOf, isInView, PHONE, placesOf } from '../../support/playing.js';
import { announcement, boardText, part, parts, until } from '../../support/widget.js';
import { fixedRecord, recordAfter } from '../../replay/games.js';
import { expectAccessible, replace, textOf } from '../../support/scenarios.js';

/** After the opening, some cells are provably safe. Both later reveals are needless guesses. */
const LAYOUT = '**..../....../.*..../......';

async function loseGame(more) {
  const game = await createGame({ layout: LAYOUT, ...more });
  for (const [row, col] of [
    [0, 5],
    [3, 0],
    [0, 0],
  ])
    game.reveal(row, col);
  await game.updateComplete;
  return game;
}

const shown = (game, name) => until(() => part(game, name));

describe('a review', () => {
  it('closes when the loss is undone, and the game goes on', async () => {
    const game = await loseGame();
    await game.openPanel('review');
    game.undo();
    await game.updateComplete;
    expect([part(game, 'panel'), game.status]).to.eql([null, 'playing']);
  });

  it('leads with one sentence, and shows the turn with its odds and the safe move', async () => {
    const game = await loseGame();
    const box = game.getBoundingClientRect().toJSON();
    await mouse.click(part(game, 'review-button'));
    await shown(game, 'lead');
    expect(textOf(game, 'lead')).to.equal(
      'The last move was a guess, while a safe cell was still to be found.',
    );
    expect(textOf(game, 'findings')).to.match(
      /Forced guesses ?0 ?Needless guesses ?2 ?Chance of surviving them all ?\d+%/,
    );
    await expectAccessible(game);

    await mouse.click(part(game, 'show-button'));
    await until(() => part(game, 'hint-safe') && part(game, 'probability'));
    expect([game.status, game.cellAt(0, 0).state, game.cellAt(3, 0).state]).to.eql([
      'replaying',
      'covered',
      'open',
    ]);
    expect(placesOf(game, 'moment-cell')).to.eql(['0,0']);
    expect(textOf(game, 'footer')).to.match(
      /A needless guess, with a risk of \d+%\. It hit a mine\..*Safe: the 1 has all its mines\./,
    );
    expect(parts(game, 'mark')).to.have.length(2);
    expect(game.getBoundingClientRect().toJSON()).to.eql(box);
    await expectAccessible(game);

    await mouse.click(part(game, 'stop-button'));
    expect([game.status, game.showProbabilities]).to.eql(['lost', false]);
  });

  it('is walked by keys, and read out', async () => {
    const game = await loseGame();
    part(game, 'review-button').focus();
    await keyboard.press('Enter');
    await until(() => announcement(game).startsWith('The last move'));
    parts(game, 'moment-button')[0].focus();
    await keyboard.press('Enter');
    await until(() => /^Row 4, column 1\. A needless guess.* is safe/.test(announcement(game)));
    expect(focusOf(game)).to.equal('Next moment');
    await keyboard.press('Enter');
    await until(() => announcement(game).startsWith('Row 1, column 1'));
  });

  it('is walked by touch, in German on a phone', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const game = await loseGame({ lang: 'de' });
    await touch.tap(part(game, 'review-button'));
    await touch.tap(await shown(game, 'show-button'));
    await touch.tap(await shown(game, 'previous-moment-button'));
    await until(() => textOf(game, 'footer').includes('1 von 2'));
    expect(textOf(game, 'footer')).to.include('Unnötig geraten');
  });

  it('shows its progress, and can be cancelled', async () => {
    const sent = [];
    replace(
      window,
      'Worker',
      class {
        constructor() {
          queueMicrotask(() => this.onmessage({ data: { kind: 'ready' } }));
        }
        postMessage = ({ job }) => sent.push(job?.name ?? 'cancel');
        terminate() {}
      },
    );
    const game = await loseGame({ controls: 'review' });
    await game.openPanel('review');
    await mouse.click(
      await until(() => part(game, 'review-panel').querySelector('[part~=note-button]')),
    );
    await until(() => !part(game, 'panel'));
    expect(sent).to.eql(['risksTask', 'cancel']);
  });
});

describe('a replay', () => {
  it('gives hints and probabilities at any point, at no cost to the game behind it', async () => {
    const game = await createGame({ layout: '*../.../..*' });
    game.reveal(0, 2);
    await game.replay(
      encode(
        recordAfter(fixedRecord(LAYOUT), [
          ['reveal', 5],
          ['reveal', 18, 60_000],
        ]),
      ),
    );
    game.seek(0);
    await mouse.click(await shown(game, 'probabilities-button'));
    await mouse.click(part(game, 'hint-button'));
    await until(() => part(game, 'hint') && part(game, 'probability'));
    const before = parts(game, 'probability').length;
    game.seek(60_000);
    await until(() => !part(game, 'hint') && parts(game, 'probability').length === before - 1);

    game.stopReplay();
    game.reveal(2, 0);
    expect(game.events.of('game-win')[0].ranked).to.equal(true);
  });

  it('has the path of a mouse that has just played, and its code has none', async () => {
    const game = await createGame({ layout: '*../.../..*' });
    const clock = stopClock();
    await mouse.click(game.at(0, 2));
    clock.advance(50);
    await mouse.click(game.at(2, 0));
    await game.replay();
    game.seek(Infinity);
    const arrow = (await shown(game, 'path')).querySelector('.arrow');
    await game.updateComplete;
    const { left, top } = arrow.getBoundingClientRect();
    const { x, y } = centreOf(game.at(2, 0));
    expect(Math.hypot(left - x, top - y)).to.be.below(4);
    expect(boardText(game)).to.equal('F10/121/01F');

    await game.replay(await game.save());
    await game.updateComplete;
    expect(part(game, 'path')).to.equal(null);
  });
});

describe('a moment of a review', () => {
  async function showTurn(attributes, ...moves) {
    const game = await createGame({ worker: 'off', ...attributes });
    for (const place of moves) game.reveal(...place);
    await mouse.click(await until(() => game.status === 'lost' && part(game, 'review-button')));
    (await shown(game, 'show-button')).scrollIntoView({ block: 'center' });
    await mouse.click(part(game, 'show-button'));
    await until(() => part(game, 'hint-safe') && part(game, 'probability'));
    return game;
  }

  it('has two unlike marks, and a copy of each beside its sentence', async () => {
    const game = await showTurn({ layout: LAYOUT }, [0, 5], [0, 0]);
    const ringOf = (element) => getComputedStyle(element, '::after').backgroundColor;
    const fillOf = (element) => getComputedStyle(element).backgroundColor;
    const [played, safe] = part(game, 'surface').querySelectorAll('.key');
    expect(ringOf(played))
      .to.equal(ringOf(part(game, 'moment-cell')))
      .and.not.equal(ringOf(safe));
    expect(fillOf(safe))
      .to.equal(fillOf(part(game, 'hint-safe')))
      .and.not.equal(fillOf(played));
    expect(Boolean(part(game, 'hint-safe').querySelector('svg'))).to.equal(true);
  });

  it('shows both cells on a phone however far apart, and can be zoomed', async function () {
    needsChromium(this);
    await setViewport(PHONE);
    const layout = `o*o${'.'.repeat(22)}*.*`;
    const game = await showTurn({ layout }, [0, 27]);
    await until(() =>
      ['hint-safe', 'moment-cell'].every((name) => isInView(game, part(game, name))),
    );
    const before = cellSize(game);
    await touch.tap(part(game, 'zoom-in-button'));
    expect(cellSize(game)).to.be.above(before);
  });

  it('has a long slider on a wide board', async () => {
    await setViewport({ width: 1366, height: 650 });
    const game = await showTurn({ layout: `o*o${'.'.repeat(24)}*.*` }, [0, 29]);
    expect(part(game, 'scrubber').offsetWidth).to.be.above(game.offsetWidth / 3);
  });
});
