import { expect, fixture } from '@open-wc/testing';
import { BUILT_IN_LOCALES } from '../../src/i18n/locales.js';
import { browserName, setViewport } from '../support/input.js';
import { createWidget, part, until } from '../support/widget.js';
import { clippedText } from './clipped-text.js';

const LANGUAGES = ['en', ...BUILT_IN_LOCALES.keys()];
const layout = '*.../..../..../...*';

async function createIn(lang, attributes) {
  const element = await createWidget({ lang, controls: 'all', ...attributes });
  await until(() => part(element, 'frame').lang === lang);
  return element;
}

async function expectWhole(element, situation) {
  await element.updateComplete;
  expect(clippedText(element), situation).to.eql([]);
}

async function expectWholeInEveryLanguage(element) {
  for (const lang of LANGUAGES) {
    element.lang = lang;
    await until(() => part(element, 'frame').lang === lang);
    await expectWhole(element, lang);
  }
}

async function press(element, name) {
  (await until(() => part(element, `${name}-button`))).click();
}

async function openPanel(element, name) {
  await press(element, name);
  const panel = await until(() => part(element, `${name}-panel`));
  for (const details of panel.querySelectorAll('details')) details.open = true;
}

describe('at 320 px', () => {
  // Buttons are larger under a finger, which leaves less room for text.
  beforeEach(() => setViewport({ width: 320, height: 640, touch: browserName === 'chromium' }));

  it('the check finds text that is cut off or spills out', async () => {
    await fixture(`<style>
      ::part(best) { height: 4px; overflow: hidden }
      ::part(levels-button) { width: 20px }
    </style>`);
    const element = await createIn('en');
    expect(clippedText(element)).to.have.members(['Beginner', 'No best time yet']);
  });

  for (const lang of LANGUAGES) {
    for (const theme of ['light', 'classic']) {
      it(`${lang}, ${theme}: no text is clipped in any status or panel`, async () => {
        const element = await createIn(lang, { theme, layout });
        await expectWhole(element, 'ready');
        element.reveal(0, 3);
        await expectWhole(element, element.status);
        expect(element.status).to.equal('won');

        for (const name of ['levels', 'settings', 'help', 'share', 'editor', 'stats']) {
          await openPanel(element, name);
          if (name === 'editor')
            await until(() => !part(element, 'verdict').textContent.includes('…'));
          await expectWhole(element, name);
          if (name === 'stats') {
            await press(element, 'clear');
            await expectWhole(element, 'clearing');
          }
          await press(element, 'close');
          await until(() => !part(element, 'panel'));
        }

        await element.replay();
        await expectWhole(element, 'replaying');
        element.stopReplay();
        element.newGame();
        element.reveal(0, 1);
        await element.hint();
        await expectWhole(element, 'playing, with a hint');
        element.pause();
        await expectWhole(element, 'paused');
        element.resume();
        element.reveal(0, 0);
        await expectWhole(element, 'lost');
      });
    }
  }

  it('no language is clipped on the daily board', async () => {
    const element = await createIn('en', { daily: '', level: 'intermediate' });
    await until(() => part(element, 'start'));
    await expectWholeInEveryLanguage(element);
  });

  it('no language is clipped on the largest board', async () => {
    await expectWholeInEveryLanguage(
      await createIn('en', { rows: 1000, cols: 1000, mines: 999_999 }),
    );
  });

  it('no language is clipped while a no-guess board is sought, or once none is found', async () => {
    const element = await createIn('en', { 'no-guess': '', rows: 100, cols: 100, mines: 5000 });
    element.reveal(50, 50);
    await until(() => part(element, 'note-button'));
    await expectWholeInEveryLanguage(element);
    await until(() => element.events.of('game-error').length, 60_000);
    await expectWholeInEveryLanguage(element);
  }).timeout(90_000);
});
