import { expect, fixture } from '@open-wc/testing';
import { decode } from '../../src/replay/decode.js';
import { verify } from '../../src/replay/verify.js';
import { stopClock } from '../support/clock.js';
import { keyboard, mouse } from '../support/input.js';
import { createGame, focusOf, placesOf } from '../support/playing.js';
import { announcement, boardText, part, parts, until } from '../support/widget.js';
import { expectAccessible, replace, storedKeys, textOf } from '../support/scenarios.js';

describe('a diagram', () => {
  it('takes no move from a player, and is read cell by cell', async () => {
    const game = await createGame({ readonly: '', layout: 'fo./oo*', highlight: '0,1 1,2' });
    await mouse.click(game.at(0, 2));
    await mouse.click(game.at(0, 2), { button: 'right' });
    for (const key of ['Enter', 'f', 'n', 'ArrowDown']) await keyboard.press(key);
    expect([boardText(game), focusOf(game)]).to.eql(['F2#/12#', '1,2']);
    expect(placesOf(game, 'highlight')).to.eql(['0,1', '1,2']);
    expect(
      parts(game, 'cell')
        .map(({ ariaLabel }) => ariaLabel)
        .slice(0, 3),
    ).to.eql(['flag', '2, highlighted', 'covered']);
    await expectAccessible(game);
  });

  it('obeys methods, with no clock', async () => {
    const game = await createGame({ readonly: '', layout: '*../..*' });
    const clock = stopClock();
    game.reveal(0, 1);
    clock.advance(30);
    expect([boardText(game), game.elapsedMs]).to.eql(['#2#/###', 0]);
  });

  it('that was a game keeps its save and its results', async () => {
    const game = await createGame({ layout: '*../.../..*', autosave: '' });
    game.reveal(0, 2);
    game.reveal(2, 0);
    game.newGame();
    game.reveal(0, 2);
    await until(() => storedKeys('save').length);
    game.readonly = true;
    expect([game.totals.wins, storedKeys('save').length]).to.eql([1, 1]);
  });

  it('may be solved', async () => {
    const game = await createGame({ readonly: '', bare: '', layout: 'fo/oo' });
    expect([boardText(game), game.events]).to.eql(['F1/11', []]);
    game.mark(0, 0);
    expect(game.status).to.equal('ready');
    await expectAccessible(game);
  });

  it('starts no timer and touches no storage, fifty times over', async () => {
    const holder = await fixture('<div></div>');
    const used = [];
    const watch = (owner, name) => {
      const original = owner[name];
      replace(owner, name, function (...given) {
        used.push(name);
        return original.apply(this, given);
      });
    };
    for (const name of ['setTimeout', 'setInterval']) watch(window, name);
    for (const name of ['getItem', 'setItem', 'removeItem', 'key']) watch(Storage.prototype, name);
    holder.innerHTML = `<mine-sweeper readonly autosave layout="fo./oo*"></mine-sweeper>
      <mine-sweeper bare position="#1/11"></mine-sweeper>`.repeat(25);
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    expect([...holder.children].filter((each) => part(each, 'open'))).to.have.length(50);
    expect(used).to.eql([]);
  });
});

describe('a position', () => {
  const POSITION = { position: '#####/11211/.....', mines: 2 };

  it('comes before other boards, and gives hints and probabilities', async () => {
    const game = await createGame({ ...POSITION, level: 'expert', layout: '*.' });
    await mouse.click(game.at(0, 0));
    expect([game.reveal(0, 0), boardText(game)]).to.eql([false, '#####/11211/00000']);
    await mouse.click(part(game, 'probabilities-button'));
    await until(() => part(game, 'probability'));
    expect([0, 1, 2].map((col) => game.at(0, col).textContent)).to.eql(['0', '100', '0']);
    expect(await game.hint()).to.include({ row: 0, risk: 0 });
    await expectAccessible(game);
  });

  it('stays through retry, a new game and stopReplay', async () => {
    const game = await createGame(POSITION);
    for (const method of ['retry', 'newGame', 'stopReplay', 'backToGame']) {
      game[method]();
      expect(boardText(game), method).to.equal('#####/11211/00000');
    }
  });

  it('without mines has neither', async () => {
    const game = await createGame({ position: 'F#/11' });
    expect([await game.hint(), game.config.controls]).to.eql([null, []]);
  });

  it('says when it is impossible, and no more once it is mended', async () => {
    replace(console, 'warn', () => {});
    const game = await createGame({ ...POSITION, mines: 4, bare: '', readonly: '' });
    await until(() => part(game, 'note')?.checkVisibility());
    expect(textOf(game, 'note')).to.include('impossible');
    expect(game.events.of('game-error').map(({ code }) => code)).to.eql(['layout']);
    game.mines = 2;
    await until(() => !textOf(game, 'footer').includes('impossible'));
  });
});

describe('the flags of a layout', () => {
  const layout = 'fw../..../...*';
  const FRESH = 'FF##/####/####';

  it('come back with undo and retry', async () => {
    const game = await createGame({ layout, 'question-marks': 'off' });
    expect([boardText(game), game.minesLeft]).to.eql([FRESH, 0]);
    game.mark(0, 1);
    game.undo();
    expect([boardText(game), game.undo()]).to.eql([FRESH, false]);
    game.mark(0, 0);
    game.retry();
    expect(boardText(game)).to.equal(FRESH);
  });

  it('survive autosave, a link and verify', async () => {
    const game = await createGame({ layout, autosave: '' });
    game.reveal(1, 1);
    const [code, board] = [await game.save(), boardText(game)];
    expect(verify(code).config.layout).to.equal(layout);
    await until(() => storedKeys('save').length);
    game.remove();

    const resumed = await createGame({ layout, autosave: '' });
    await until(() => resumed.status === 'paused');
    location.hash = `game=${code}`;
    const linked = await createGame({ links: '' });
    await until(() => linked.status === 'paused');
    for (const each of [resumed, linked]) {
      each.resume();
      expect(boardText(each)).to.equal(board);
      each.retry();
      expect(boardText(each)).to.equal(FRESH);
    }
  });
});

it('`start` must be the first reveal, and has a list of its own', async () => {
  const game = await createGame({ seed: 'cup', rows: 5, cols: 5, mines: 8, start: '1,2' });
  expect(placesOf(game, 'start')).to.eql(['1,2']);
  await mouse.click(game.at(0, 0));
  expect([game.status, announcement(game)]).to.eql(['ready', textOf(game, 'note')]);
  await mouse.click(game.at(1, 2));
  const { isMine } = decode(await game.save()).layout;
  isMine.forEach((mine, index) => mine || game.reveal(Math.floor(index / 5), index % 5));
  const { ranked, config } = verify(await game.save());
  expect([ranked, config.start, game.bestTimes.length]).to.eql([true, '1,2', 1]);
  game.start = null;
  expect(game.bestTimes).to.eql([]);
});
