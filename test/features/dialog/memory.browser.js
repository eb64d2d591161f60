import { expect } from '@open-wc/testing';
import { field, fill, openPanel, press } from '../../support/panels.js';
import { keyboard, mouse } from '../../support/input.js';
import { boardText, copiedText, createWidget, part, until } from '../../support/widget.js';
import { beginSmall, expectAccessible, SMALL } from '../../support/scenarios.js';

describe('the level menu', () => {
  it('remembers a custom size, typed with thousands, after another level', async () => {
    const element = await createWidget();
    const panel = await openPanel(element, 'levels');
    for (const [name, text] of Object.entries({ Rows: '1,000', Columns: '2', Mines: '1 200' })) {
      await fill(field(panel, name), text);
    }
    await press(element, 'start');
    expect(element.config).to.include({ rows: 1000, mines: 1200 });
    await openPanel(element, 'levels');
    part(element, 'level').click();
    const later = await createWidget();
    expect(later.config.level).to.equal('beginner');
    expect(field(await openPanel(later, 'levels'), 'Rows').value).to.equal('1000');
  });

  it('keeps a choice about guesses from the middle of a game for the next', async () => {
    const element = await createWidget({ worker: 'off' });
    element.reveal(4, 4);
    await fill(field(await openPanel(element, 'levels'), 'Guesses'), 'No guessing');
    await press(element, 'close');
    expect(element.config.noGuess).to.equal(false);
    element.newGame();
    expect(element.config.noGuess).to.equal(true);
  });
});

describe('the statistics', () => {
  it('show any board that has been played, and leave the game as it is', async () => {
    const totals = { games: 300, wins: 1, streak: 0, bestStreak: 1, recent: [5] };
    localStorage['mine-sweeper:v1:totals:16x30x99:opening:no-guess'] = JSON.stringify(totals);
    const element = await beginSmall();
    const panel = await openPanel(element, 'stats');
    const boards = panel.querySelector('select');
    expect(boards.options[1].text).to.equal('Expert · No guessing');
    await fill(boards, boards.options[1].value);
    expect([...panel.querySelectorAll('dd')].map((each) => each.textContent)).to.eql([
      '300',
      '0.3%',
      '0',
      '1',
    ]);
    await expectAccessible(element);
    await press(element, 'close');
    expect([element.status, boardText(element)]).to.eql(['playing', '1###/####/####']);
  });
});

describe('the editor', () => {
  const minesOf = (panel) => panel.querySelectorAll('[part~=mine]').length;

  async function draw() {
    const element = await createWidget({ layout: SMALL, controls: 'all' });
    const panel = await openPanel(element, 'editor');
    const cells = panel.querySelectorAll('[role=gridcell]');
    await mouse.click(cells[0]);
    await mouse.move(cells[8]);
    await mouse.down();
    await mouse.move(cells[11], { steps: 3 });
    await mouse.up();
    await until(() => minesOf(panel) === 5);
    return { element, panel };
  }

  it('undoes a clearing and each stroke', async () => {
    const { element, panel } = await draw();
    await press(element, 'clear');
    await until(() => minesOf(panel) === 0);
    await mouse.click(panel.querySelector('[part~=undo-button]'));
    await until(() => minesOf(panel) === 5);
    await keyboard.press('Control+z');
    await until(() => minesOf(panel) === 1);
  });

  it('has the drawing after a reload', async () => {
    const { element } = await draw();
    await press(element, 'close');
    element.remove();
    const panel = await openPanel(await createWidget({ controls: 'all' }), 'editor');
    await until(() => minesOf(panel) === 5);
  });

  it('copies straight after a size is typed', async () => {
    const { element, panel } = await draw();
    await mouse.click(field(panel, 'Rows'), { count: 3 });
    await keyboard.type('6');
    part(element, 'copy-button').scrollIntoView({ block: 'nearest' });
    await mouse.click(part(element, 'copy-button'));
    expect(await until(() => copiedText(element))).to.include(
      'layout="*.../..../****/..../..../...."',
    );
  });
});
