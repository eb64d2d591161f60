/* Share hands on what is on the board, and never a game that waits beneath it. */
import { expect } from '@open-wc/testing';
import { writeGame } from '../../../src/formats/index.js';
import { decode } from '../../../src/replay/decode.js';
import { verify } from '../../../src/replay/index.js';
import { mouse } from '../../support/input.js';
import { copy, createFullWidget, openPanel, press } from '../../support/panels.js';
import { boardText, cell, part, until } from '../../support/widget.js';

const POSITION = '5x3x3\n001HH\n012HH\n01FHH';

async function beginExpert() {
  const element = await createFullWidget({ level: 'expert' });
  element.reveal(7, 9);
  return element;
}

describe('over a game under way, Share', () => {
  it('has only its text to hand on of a position, and leaves the game ranked', async () => {
    const element = await beginExpert();
    const board = boardText(element);
    await element.open(new File([POSITION], 'a.mine'));
    const panel = await openPanel(element, 'share');
    const buttons = [...panel.querySelectorAll('.panel-body [part~=button]')];
    expect(buttons.map((button) => [...button.part].at(-1))).to.eql([
      'position-button',
      'open-button',
      'file-button',
    ]);
    await press(element, 'close');
    await mouse.click(part(element, 'return-button'));
    expect([element.status, boardText(element)]).to.eql(['playing', board]);
    expect(verify(await element.save()).ranked).to.equal(true);
  });

  for (const format of ['evf', 'rawvf']) {
    it(`gives the same board of a ${format} file as the replay's own button`, async () => {
      const source = await beginExpert();
      const file = writeGame(await source.save(), format);
      source.remove();
      const element = await beginExpert();
      await element.open(file);
      await openPanel(element, 'share');
      const shared = decode(await copy(element, 'game-code'));
      await press(element, 'close');
      await press(element, 'challenge');
      await until(() => part(element, 'start') === cell(element, 7, 9));
      expect(shared).to.eql(decode(await element.save()));
      element.backToGame();
      expect(verify(await element.save()).ranked).to.equal(true);
    });
  }
});

it('Share has no code or file of the position that a host shows', async () => {
  const element = await createFullWidget({ position: '#1/11', mines: 1 });
  await element.openPanel('share');
  expect([part(element, 'game-code-button'), part(element, 'save-button')]).to.eql([null, null]);
});
