import { expect } from '@open-wc/testing';
import { setViewport } from '../../support/input.js';
import { cell, createWidget, part } from '../../support/widget.js';
import { field, fill, LAYOUT, openPanel, press, textOf } from '../../support/panels.js';

const LABELS = ['Theme', 'Cell size', 'Hold time', 'Question marks', 'A click on', 'Sound'];

const lockedIn = (panel) => LABELS.filter((label) => field(panel, label).disabled);

describe('the settings', () => {
  it('apply at once, leave the game alone and are remembered', async () => {
    const element = await createWidget({ layout: LAYOUT });
    element.reveal(0, 1);
    const panel = await openPanel(element, 'settings');
    await fill(field(panel, 'Theme'), 'Dark');
    await fill(field(panel, 'Cell size'), '48 px');
    await fill(field(panel, 'Hold time'), '0.75 s');
    for (const label of LABELS.slice(3)) field(panel, label).click();
    await press(element, 'close');
    expect(element.status).to.equal('playing');
    expect(element.hasAttribute('theme')).to.equal(false);

    const next = await createWidget();
    for (const each of [element, next]) {
      const expected = { theme: 'dark', questionMarks: false, chording: 'classic', sound: true };
      expect(each.config).to.include(expected);
      expect(cell(each, 0, 0).offsetWidth).to.equal(48);
    }
    expect(field(await openPanel(next, 'settings'), 'Hold time').value).to.equal('0.75 s');
  });

  it('stand beside a wide board in groups, and show their effect, but no paused game', async () => {
    await setViewport({ width: 1366, height: 650 });
    const element = await createWidget({ level: 'expert' });
    const isSeen = (each) => each.checkVisibility({ visibilityProperty: true });
    let panel = await openPanel(element, 'settings');
    expect([...panel.querySelectorAll('h3')].map(textOf)).to.eql(['Look', 'Play', 'Keys']);
    expect(isSeen(cell(element, 8, 15))).to.equal(true);
    expect(cell(element, 8, 15).getBoundingClientRect().right).to.be.below(
      panel.getBoundingClientRect().left,
    );
    await press(element, 'close');

    element.reveal(8, 15);
    panel = await openPanel(element, 'settings');
    await fill(field(panel, 'Cell size'), '48 px');
    const sample = part(element, 'cover').querySelector('.cell');
    expect([isSeen(cell(element, 8, 15)), isSeen(sample), sample.offsetWidth]).to.eql([
      false,
      true,
      48,
    ]);
  });

  it('are fixed where the host has set them', async () => {
    localStorage.setItem('mine-sweeper:v1:settings', '{"theme":"dark","sound":true}');
    const style = '--mine-sweeper-cell-size: 30px';
    const element = await createWidget({ theme: 'classic', sound: 'off', style });
    const panel = await openPanel(element, 'settings');
    expect(lockedIn(panel)).to.eql(['Theme', 'Cell size', 'Sound']);
    expect(field(panel, 'Theme').value).to.equal('Classic');
    expect(textOf(panel)).to.include('set by this page');

    element.theme = null;
    await element.updateComplete;
    expect(lockedIn(panel)).to.eql(['Cell size', 'Sound']);
    expect(field(panel, 'Theme').value).to.equal('Dark');
  });

  it('are not fixed by an attribute that cannot be read', async () => {
    const panel = await openPanel(await createWidget({ theme: 'purple' }), 'settings');
    expect(lockedIn(panel)).to.eql([]);
  });

  it('work when what was stored is damaged', async () => {
    localStorage.setItem('mine-sweeper:v1:settings', '{"theme":');
    const element = await createWidget();
    await fill(field(await openPanel(element, 'settings'), 'Theme'), 'Classic');
    expect(element.config.theme).to.equal('classic');
  });
});
