import { expect } from '@open-wc/testing';
import { announcement, createWidget, part, until } from '../../support/widget.js';
import {
  field,
  fill,
  focused,
  LAYOUT,
  openPanel,
  press,
  textOf,
  win,
} from '../../support/panels.js';

const tiles = (panel) => [...panel.querySelectorAll('dd')].map(textOf);

/** Two wins, a loss and a win. */
async function createPlayedWidget(attributes) {
  const element = await createWidget({ layout: LAYOUT, ...attributes });
  for (const wins of [true, true, false, true]) {
    if (wins) win(element);
    else element.reveal(0, 0);
    element.newGame();
  }
  return element;
}

/** Gives what the widget says of the file. */
async function importFile(element, content) {
  const before = announcement(element);
  const input = part(element, 'import-button').control;
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], 'data.json'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  await until(() => announcement(element) !== before);
  return textOf(part(element, 'panel').querySelector('.feedback'));
}

/** Gives the file that would be downloaded. */
async function exportFile(element) {
  const { prototype } = HTMLAnchorElement;
  let response;
  prototype.click = function () {
    expect(this.download).to.match(/^mine-sweeper-[\d-]+\.json$/);
    response = fetch(this.href);
  };
  await press(element, 'export');
  await until(() => response);
  delete prototype.click;
  return (await response).text();
}

describe('the statistics', () => {
  it('show the games, win rate, streaks, recent wins and best times', async () => {
    const element = await createPlayedWidget();
    const panel = await openPanel(element, 'stats');
    expect(tiles(panel)).to.eql(['4', '75%', '1', '2']);
    expect(part(element, 'chart').querySelectorAll('rect').length).to.equal(3);
    const dates = [...panel.querySelectorAll('time')].map((time) => time.dateTime);
    expect(dates).to.eql(element.bestTimes.map(({ date }) => date));
  });

  it('work in memory when storage is blocked', async () => {
    const original = Object.getOwnPropertyDescriptor(window, 'localStorage');
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { configurable: true, get });
    try {
      const element = await createPlayedWidget();
      expect(tiles(await openPanel(element, 'stats'))).to.eql(['4', '75%', '1', '2']);
      await press(element, 'close');
      await fill(field(await openPanel(element, 'settings'), 'Theme'), 'Dark');
      expect(element.config.theme).to.equal('dark');
    } finally {
      Object.defineProperty(window, 'localStorage', original);
    }
  });

  it('are cleared only after a confirmation', async () => {
    const element = await createPlayedWidget();
    const panel = await openPanel(element, 'stats');
    await press(element, 'clear');
    await until(() => focused(element) === part(element, 'keep-button'));
    await press(element, 'keep');
    expect(element.bestTimes).to.have.length(3);

    await press(element, 'clear');
    await press(element, 'delete');
    await until(() => focused(element) === part(element, 'clear-button'));
    expect(element.bestTimes).to.eql([]);
    expect(tiles(panel)).to.eql(['0', '–', '0', '0']);
  });

  it('play the game of a best time', async () => {
    const element = await createPlayedWidget();
    await until(() => Object.keys(localStorage).some((key) => key.includes(':replay:')));
    await openPanel(element, 'stats');
    await press(element, 'watch');
    await until(() => element.status === 'replaying' && !part(element, 'panel'));
    element.stopReplay();
    expect(element.status).to.equal('ready');
  });
});

describe('your data', () => {
  it('moves to another store, also after an editor saved it with a byte order mark', async () => {
    localStorage.setItem('mine-sweeper:v1:settings', '{"theme":"classic"}');
    const source = await createPlayedWidget();
    await openPanel(source, 'stats');
    const text = await exportFile(source);

    for (const content of [text, `\ufeff${text}`]) {
      const target = await createWidget({ layout: LAYOUT, storage: 'off' });
      const panel = await openPanel(target, 'stats');
      expect(await importFile(target, content)).to.equal('The file was merged with your data.');
      expect(target.bestTimes).to.eql(source.bestTimes);
      expect(target.config.theme).to.equal('classic');
      expect(tiles(panel)).to.eql(['4', '75%', '1', '2']);
    }

    // Chromium reads UTF-16 by its mark, and Firefox does not.
    const utf16 = Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0));
    const target = await createWidget({ layout: LAYOUT, storage: 'off' });
    await openPanel(target, 'stats');
    expect(await importFile(target, utf16)).to.match(/was merged|not in UTF-8/);
  });

  it('says why a file is refused, as text, and changes nothing', async () => {
    const element = await createWidget({ layout: LAYOUT });
    element.reveal(0, 1);
    const panel = await openPanel(element, 'stats');
    const stored = { ...localStorage };
    const format = 'mine-sweeper-data';
    const markup = '<img src=x onerror=alert(1)>';
    const files = {
      'not a file exported': 'Hello',
      'newer version': JSON.stringify({ format, version: 4 }),
      'too large': new Uint8Array(50_000_001),
      [`damaged at best.${markup}`]: JSON.stringify({ format, version: 1, best: { [markup]: [] } }),
    };
    for (const [reason, content] of Object.entries(files)) {
      expect(await importFile(element, content)).to.include(reason);
    }
    expect(panel.querySelectorAll('img').length).to.equal(0);
    expect({ ...localStorage }).to.eql(stored);
    await press(element, 'close');
    expect(element.status).to.equal('playing');
  });
});
