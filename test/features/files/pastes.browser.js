import { expect } from '@open-wc/testing';
import { readGame } from '../../../src/formats/index.js';
import { verify } from '../../../src/replay/index.js';
import { PASTES, REFUSALS } from '../../formats/pastes.js';
import { copy, createFullWidget, fill, openPanel, press, textOf } from '../../support/panels.js';
import { beginSmall, notes, replace, untilNote, untilStatus } from '../../support/scenarios.js';
import { createWidget, part, until } from '../../support/widget.js';

async function paste(element, text) {
  const panel = part(element, 'share-panel') ?? (await openPanel(element, 'share'));
  await fill(panel.querySelector('[name=code]'), text);
  await press(element, 'open');
}

/** No driver can drag from outside the page. */
function drop(element, fill) {
  const dataTransfer = new DataTransfer();
  fill(dataTransfer);
  const event = Object.defineProperty(
    new Event('drop', { bubbles: true, cancelable: true }),
    'dataTransfer',
    { value: dataTransfer },
  );
  part(element, 'board').dispatchEvent(event);
}

const WAYS_IN = {
  'open()': (element, text) => element.open(text),
  src: (element, text) => (element.src = URL.createObjectURL(new Blob([text]))),
  'the Share box': paste,
  'a dropped file': (element, text) =>
    drop(element, ({ items }) => items.add(new File([text], 'a.txt'))),
  'dropped text': (element, text) => drop(element, (data) => data.setData('text/plain', text)),
};

function positionOf(element) {
  const { rows, cols } = element.config;
  const symbol = (row, col) => {
    const { state, count } = element.cellAt(row, col);
    return count ?? (state === 'flag' ? 'F' : '#');
  };
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbol(row, col)).join(''),
  ).join('/');
}

describe('a paste', () => {
  for (const [way, send] of Object.entries(WAYS_IN)) {
    it(`opens by ${way}, and no link is fetched`, async () => {
      const fetched = [];
      const { fetch } = window;
      replace(
        window,
        'fetch',
        (address, options) => fetched.push(String(address)) && fetch(address, options),
      );
      for (const [name, [text, { layout, position, mines }]] of Object.entries(PASTES)) {
        const element = await createFullWidget({ rows: 1, cols: 1, storage: 'off', worker: 'off' });
        await send(element, text);
        await until(() => element.config.cols > 1 && element.status === 'ready');
        if (layout) expect((await readGame(await element.save())).layout, name).to.equal(layout);
        else expect(positionOf(element), name).to.equal(position);
        if (mines) expect(element.config.mines, name).to.equal(mines);
        element.remove();
      }
      expect(fetched.filter((address) => !address.startsWith('blob:'))).to.eql([]);
    });
  }

  it('that holds no game gets a plain sentence first, and the game stays', async () => {
    const element = await beginSmall();
    const before = positionOf(element);
    for (const [text, sentence] of REFUSALS) {
      await paste(element, text);
      await until(() =>
        sentence.test(textOf(part(element, 'share-panel').querySelector('.feedback') ?? element)),
      );
    }
    await element.closePanel();
    element.resume();
    expect([element.status, positionOf(element)]).to.eql(['playing', before]);
  });

  it('is refused in the player’s language', async () => {
    const element = await createFullWidget({ lang: 'de' });
    await element.open('Hallo!').catch(() => undefined);
    await until(
      () => notes(element).trim() === 'Das ist kein Spiel, kein Spielfeld und keine Stellung.',
    );
  });

  it('of a position without its mines asks for them, until they fit', async () => {
    const element = await createFullWidget({ worker: 'off' });
    await element.open('001HH\n012HH\n01FHH');
    await until(() => textOf(part(element, 'levels-button')).includes('3×5 / ?'));
    for (const mines of ['14', '3']) {
      await fill(
        await until(() => part(element, 'note')?.parentNode.querySelector('input')),
        mines,
      );
      await press(element, 'note');
      await until(() => element.config.mines === Number(mines));
      if (mines === '14') await untilNote(element, 'does not fit');
    }
    expect(await element.hint()).to.include({ risk: 0 });
  });
});

it('a long replay shows its progress, and Cancel leaves the game as it was', async () => {
  const element = await beginSmall();
  // Any wait is long enough to be shown, however fast the machine.
  const { setTimeout } = window;
  replace(window, 'setTimeout', (work, ms) => setTimeout(work, ms === 300 ? 0 : ms));
  const opening = element.open(
    `Width: 2\nHeight: 1\nBoard:\n*0\n${'0 mv (8 8)\n'.repeat(900_000)}`,
  );
  await until(() => part(element, 'note')?.querySelector('progress')?.value > 0);
  await press(element, 'note');
  await opening;
  await until(() => !part(element, 'note'));
  expect([element.status, element.events.of('game-error')]).to.eql(['playing', []]);
});

describe('the attribute `position`', () => {
  it('reads a header, and takes its mines from it', async () => {
    const element = await createWidget({ position: '5x3x3\n001HH\n012HH\n01FHH', mines: 10 });
    expect(element.config).to.include({ rows: 3, cols: 5, mines: 3 });
    expect(await element.hint()).to.include({ risk: 0 });
    Object.assign(element, { position: '1x2x1/xxxxx', mines: null });
    expect(element.config).to.include({ rows: 2, cols: 5 });
    expect(element.events.of('game-error')).to.eql([]);
  });

  it('names the true cause of a refusal, and not its mines', async () => {
    const element = await createWidget({ position: '5x4x3\n001HH\n012HH\n01FHH', mines: 99 });
    expect(textOf(part(element, 'frame')))
      .to.include('3 rows of 5 do not fit 5x4x3')
      .and.not.include('"99"');
  });

  it('says that a dot is open, where dots were meant to be covered', async () => {
    const element = await createWidget({ position: '1...\n....\n....\n...1', mines: 2 });
    await untilNote(element, 'a dot is an open cell. Write #');
  });
});

describe('Share', () => {
  it('copies a position that opens again, gives no mine away and costs the rank', async () => {
    const element = await beginSmall({ layout: '.*../..../...*' });
    element.mark(2, 0);
    await openPanel(element, 'share');
    const text = await copy(element, 'position');
    expect(text).to.equal('4x3x2\n1HHH\nHHHH\nFHHH\n');
    expect(await readGame(text)).to.include({ position: '1###/####/F###', mines: 2, layout: null });
    expect(verify(await element.save()).ranked).to.equal(false);
  });

  it('saves an opened replay with its player and its mode', async () => {
    const element = await createFullWidget();
    await element.open(
      'Player: Ada\nMode: Density\nWidth: 2\nHeight: 1\nBoard:\n*0\n0 lc (24 8)\n0 lr (24 8)',
    );
    await untilStatus(element, 'replaying');
    await element.openPanel('share');
    let saved;
    replace(URL, 'createObjectURL', (blob) => void (saved = blob));
    replace(HTMLAnchorElement.prototype, 'click', () => undefined);
    await press(element, 'save');
    expect(await readGame(await until(() => saved))).to.include({
      format: 'evf',
      player: 'Ada',
      mode: 'density',
    });
  });
});
