import { expect } from '@open-wc/testing';
import { keyboard } from '../../support/input.js';
import { announcement, createWidget, part, parts, until } from '../../support/widget.js';
import {
  createFullWidget,
  field,
  fill,
  focused,
  LAYOUT,
  openPanel,
  press,
  textOf,
} from '../../support/panels.js';

async function pick(element, name) {
  if (!part(element, 'panel')) await openPanel(element, 'levels');
  parts(element, 'level')
    .find((choice) => textOf(choice).startsWith(name))
    .click();
  await element.updateComplete;
}

async function choose(element, label, name) {
  const select = field(part(element, 'panel') ?? (await openPanel(element, 'levels')), label);
  await fill(select, [...select.options].find((option) => textOf(option) === name).value);
}

describe('the level menu', () => {
  it('starts the level that is picked, and remembers it', async () => {
    const element = await createWidget();
    await choose(element, 'Guesses', 'No guessing');
    expect(element.config).to.include({ level: 'beginner', noGuess: true });
    await pick(element, 'Expert');
    expect(element.config).to.include({ level: 'expert', noGuess: true });
    expect(element.events.types()).to.eql(['game-reset', 'game-reset']);
    expect(focused(element) === part(element, 'levels-button')).to.equal(true);

    expect((await createWidget()).config).to.include({ level: 'expert', noGuess: true });
    expect((await createWidget({ rows: 5 })).config).to.include({ rows: 5, noGuess: false });
  });

  it('has one choice about guesses, which it explains and remembers', async () => {
    const element = await createWidget();
    await choose(element, 'Guesses', 'No guessing');
    await choose(element, 'Difficulty', 'Hard logic');
    expect(element.config).to.include({ noGuess: true, logic: 'hard', guessing: 'luck' });
    await choose(element, 'Guesses', 'Fair');
    expect(element.config).to.include({ noGuess: false, logic: 'any', guessing: 'fair' });
    expect(textOf(part(element, 'panel')))
      .to.include('have to guess')
      .and.not.include('Difficulty');
    expect((await createWidget()).config).to.include({ noGuess: false, guessing: 'fair' });
    expect((await createWidget({ guessing: 'luck' })).config.guessing).to.equal('luck');
  });

  it('says that a game under way keeps its rule, and only then', async () => {
    const element = await createWidget();
    const saysSo = () => textOf(part(element, 'panel')).includes('keeps its own rule');
    await choose(element, 'Guesses', 'Strict');
    expect(saysSo()).to.equal(false);
    element.reveal(4, 4);
    await choose(element, 'Guesses', 'Fair');
    expect([saysSo(), element.config.guessing]).to.eql([true, 'strict']);
    await choose(element, 'Guesses', 'Strict');
    expect(saysSo()).to.equal(false);
  });

  it('takes no guessing for the one choice, where stored settings hold two', async () => {
    const settings = { rows: 9, cols: 9, mines: 10, noGuess: true, guessing: 'fair' };
    localStorage.setItem('mine-sweeper:v1:settings', JSON.stringify(settings));
    const element = await createWidget();
    expect(
      textOf(field(await openPanel(element, 'levels'), 'Guesses').selectedOptions[0]),
    ).to.equal('No guessing');
    expect(element.config).to.include({ noGuess: true, guessing: 'luck' });
  });

  it('is off for a board that the host set, unless it asks for it', async () => {
    for (const board of [{ rows: 5 }, { seed: 'a' }, { layout: LAYOUT }, { level: 'expert' }]) {
      expect(Boolean(part(await createWidget(board), 'levels-button'))).to.equal(false);
    }
  });

  it('leaves the host’s board and returns to it', async () => {
    const element = await createFullWidget({ layout: LAYOUT, 'flag-limit': '' });
    await pick(element, 'Intermediate');
    expect(element.config).to.include({ level: 'intermediate', flagLimit: true });
    expect(element.getAttribute('layout')).to.equal(LAYOUT);
    expect((await createWidget()).config.level).to.equal('beginner');

    const panel = await openPanel(element, 'levels');
    expect(textOf(panel.querySelector('[aria-current]'))).to.match(/^Intermediate/);
    await pick(element, 'This page’s board');
    element.reveal(0, 0);
    expect(element.config).to.include({ rows: 3, cols: 4, mines: 2 });
    expect(element.status).to.equal('lost');
  });

  it('keeps the host’s word on guessing', async () => {
    const element = await createWidget({ 'no-guess': '' });
    expect(textOf(await openPanel(element, 'levels'))).to.not.include('As dealt');
    await pick(element, 'Intermediate');
    expect(element.config.noGuess).to.equal(true);
    expect((await createWidget()).config).to.include({ level: 'intermediate', noGuess: false });
  });

  it('says in plain words that one cell has no room for a mine', async () => {
    const element = await createWidget();
    const panel = await openPanel(element, 'levels');
    for (const label of ['Rows', 'Columns', 'Mines']) await fill(field(panel, label), '1');
    await press(element, 'start');
    expect(announcement(element)).to.equal('A board of one cell has no room for a mine.');
  });

  it('shows that it scrolls on a tiny board, until its end is reached', async () => {
    const panel = await openPanel(await createFullWidget({ layout: '*.' }), 'levels');
    const hasArrow = () => getComputedStyle(panel, '::before').content !== 'none';
    await until(hasArrow);
    await keyboard.press('End');
    await until(() => !hasArrow());
  });

  it('is not submitted by the Enter with which Safari confirms an input method', async () => {
    const element = await createWidget();
    const rows = field(await openPanel(element, 'levels'), 'Rows');
    await fill(rows, '12');
    const enter = (keyCode) =>
      rows.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode }));
    enter(229);
    expect(element.config.rows).to.equal(9);
    enter(13);
    expect(element.config.rows).to.equal(12);
  });

  it('points out a custom size that is out of range, and keeps what was typed', async () => {
    const element = await createWidget();
    const panel = await openPanel(element, 'levels');
    await fill(field(panel, 'Rows'), ' ０４');
    await fill(field(panel, 'Columns'), '٥');
    await fill(field(panel, 'Mines'), '20');
    await press(element, 'start');
    await until(() => focused(element) === field(panel, 'Mines'));
    expect(announcement(element)).to.equal('Mines: enter a whole number from 0 to 19.');
    expect(element.config.level).to.equal('beginner');

    await keyboard.press('End', 'Backspace', 'Enter');
    expect(element.config).to.include({ rows: 4, cols: 5, mines: 2, level: null });
  });
});
