import { expect } from '@open-wc/testing';
import { keyboard, mouse, setViewport } from '../../support/input.js';
import { cell, createWidget, part, until } from '../../support/widget.js';
import {
  createFullWidget,
  focused,
  LAYOUT,
  openPanel,
  panelOf,
  PANELS,
  press,
} from '../../support/panels.js';

describe('a panel', () => {
  for (const name of PANELS) {
    it(`${name} takes the focus and pauses, and Escape gives both back`, async () => {
      const element = await createFullWidget({ layout: LAYOUT });
      element.reveal(0, 1);
      const opener = part(element, `${name}-button`);
      opener.focus();
      await keyboard.press('Enter');
      await panelOf(element, name);
      expect(element.status).to.equal('paused');

      await keyboard.press('n', 'p', 'Escape');
      await until(() => focused(element) === opener);
      expect(Boolean(part(element, 'panel'))).to.equal(false);
      expect(element.events.types().slice(2)).to.eql(['game-pause', 'game-resume']);
    });
  }

  it('gives the focus back to the cell that it was opened from', async () => {
    const element = await createWidget({ layout: LAYOUT });
    await mouse.click(cell(element, 0, 1));
    await keyboard.press('?');
    await panelOf(element, 'help');
    await mouse.click(part(element, 'close-button'));
    await until(() => focused(element) === cell(element, 0, 1));
    expect(element.status).to.equal('playing');
  });

  it('leaves a game paused that the player had paused', async () => {
    const element = await createWidget({ layout: LAYOUT });
    element.reveal(0, 1);
    element.pause();
    await openPanel(element, 'help');
    await press(element, 'close');
    expect(element.status).to.equal('paused');
  });

  it('holds the clock of a game that starts under it', async () => {
    const element = await createWidget({ 'no-guess': '' });
    await openPanel(element, 'help');
    element.reveal(4, 4);
    await until(() => element.status !== 'preparing');
    expect(element.status).to.equal('paused');
    await press(element, 'close');
    expect(element.status).to.equal('playing');
  });

  const closers = {
    'resumes the game': (element) => element.resume(),
    'takes its control away': (element) => (element.controls = 'none'),
    'removes the element': (element) => element.remove(),
  };
  for (const [deed, act] of Object.entries(closers)) {
    it(`closes when the host ${deed}`, async () => {
      const element = await createFullWidget({ layout: LAYOUT });
      element.reveal(0, 1);
      await openPanel(element, 'editor');
      act(element);
      await until(() => !part(element, 'panel'));
      expect(element.events.of('game-error')).to.eql([]);
    });
  }

  it('keeps to a height that the host sets, and to a narrow screen', async () => {
    await setViewport({ width: 320, height: 600 });
    const element = await createFullWidget({ level: 'expert', style: 'height: 300px' });
    for (const name of PANELS) {
      const panel = await openPanel(element, name);
      const { bottom, right } = panel.getBoundingClientRect();
      expect(bottom, name).to.be.at.most(element.getBoundingClientRect().bottom);
      expect(right, name).to.be.at.most(320);
      expect(panel.lastElementChild.scrollWidth, name).to.be.at.most(panel.clientWidth);
      await press(element, 'close');
    }
  });
});

describe('the help', () => {
  const openSection = (panel) => panel.querySelector('details[open] summary').textContent;

  it('opens on the device in use, and stays there', async () => {
    const element = await createWidget();
    await mouse.click(part(element, 'help-button'));
    const panel = await panelOf(element, 'help');
    await keyboard.press('Tab');
    element.theme = 'dark';
    await element.updateComplete;
    expect(openSection(panel)).to.equal('Mouse');

    await keyboard.press('Escape', '?');
    expect(openSection(await panelOf(element, 'help'))).to.equal('Keyboard');
  });

  it('teaches only what the host offers', async () => {
    const element = await createWidget({ controls: 'help undo', chording: 'classic' });
    const { textContent } = await openPanel(element, 'help');
    expect(textContent).to.include('Undo').and.not.include('Hint');
    expect(textContent).to.not.include('Click the number');
  });
});
