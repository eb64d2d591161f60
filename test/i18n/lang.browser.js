/* global SETTINGS */
import { expect, fixture } from '@open-wc/testing';
import { BUILT_IN_LOCALES } from '../../src/i18n/locales.js';
import { centreOf, keyboard, mouse } from '../support/input.js';
import { boardText, cell, createWidget, part, until } from '../support/widget.js';

const MineSweeper = customElements.get('mine-sweeper');
const layout = '*.../..*./*...';

const nameOf = (element) => element.getAttribute('aria-label');
const speaks = (element, tag) => until(() => part(element, 'frame').lang === tag);

describe('the language of a game', () => {
  afterEach(() => document.documentElement.removeAttribute('lang'));

  it('is Chinese for zh-CN, down to the cells', async () => {
    const element = await createWidget({ lang: 'zh-CN' });
    await speaks(element, 'zh-CN');
    expect(nameOf(part(element, 'face'))).to.equal('新游戏');
    expect(nameOf(cell(element, 8, 8))).to.equal('未翻开');
  });

  it('is English, without an error, for an unknown or malformed tag', async () => {
    for (const lang of ['fi', '{{ lang }}']) {
      const element = await createWidget({ lang }, '<div lang="de"></div>');
      expect(part(element, 'frame').lang).to.equal('en');
      expect(element.events.types()).to.eql([]);
    }
  });

  it('follows the nearest lang across shadow roots, as it comes and goes', async () => {
    const element = await createWidget();
    const outer = await fixture('<div lang="fr"></div>');
    const inner = document.createElement('div');
    outer.attachShadow({ mode: 'closed' }).append(inner);
    inner.attachShadow({ mode: 'open' }).append(element);
    await speaks(element, 'fr');
    for (const [holder, tag] of [
      [outer, 'de'],
      [inner, 'ru'],
      [element, 'ja'],
    ]) {
      holder.lang = tag;
      await speaks(element, tag);
    }
    element.lang = '';
    await speaks(element, 'ru');
    inner.removeAttribute('lang');
    outer.removeAttribute('lang');
    await speaks(element, 'en');
    document.documentElement.lang = 'zh';
    await speaks(element, 'zh');
    expect(nameOf(part(element, 'face'))).to.equal('新游戏');
  });

  it('changes without touching the game or the focus', async () => {
    const element = await createWidget({ layout });
    await mouse.click(cell(element, 0, 1));
    element.mark(0, 0);
    const focused = element.shadowRoot.activeElement;
    element.lang = 'de';
    await speaks(element, 'de');
    expect(boardText(element)).to.equal('F2##/####/####');
    expect(element.status).to.equal('playing');
    expect(nameOf(cell(element, 0, 0))).to.equal('Flagge');
    expect(element.shadowRoot.activeElement === focused).to.equal(true);
  });

  it('sets the format of numbers', async () => {
    const element = await createWidget({ lang: 'de', rows: 40, cols: 40, mines: 1200 });
    await speaks(element, 'de');
    expect(part(element, 'counter').textContent.trim()).to.equal('1.200');
  });

  it('mirrors the shell for Arabic, but neither the board nor its arrow keys', async () => {
    const element = await createWidget({ lang: 'ar', layout });
    await speaks(element, 'ar');
    const xOf = (each) => centreOf(each).x;
    expect(xOf(part(element, 'counter'))).to.be.above(xOf(part(element, 'clock')));
    expect(xOf(cell(element, 0, 0))).to.be.below(xOf(cell(element, 0, 1)));
    cell(element, 0, 0).focus();
    await keyboard.press('ArrowRight', 'Enter');
    expect(boardText(element)).to.equal('#2##/####/####');
  });

  it('runs left to right when English stands in on a right-to-left page', async () => {
    const element = await createWidget({}, '<div lang="he" dir="rtl"></div>');
    expect(getComputedStyle(part(element, 'header')).direction).to.equal('ltr');
  });

  it('takes a language that the host adds later, as plain text', async () => {
    const element = await createWidget({ lang: 'pt-BR' });
    MineSweeper.addLocale('pt', { covered: 'coberta', noBest: '<b>Sem recorde</b>' });
    await speaks(element, 'pt-BR');
    expect(nameOf(cell(element, 0, 0))).to.equal('coberta');
    expect(part(element, 'best').textContent).to.equal('<b>Sem recorde</b>');
    expect(nameOf(part(element, 'face'))).to.equal('New game');
  });

  it('stays English when it fails to load, and loads once back online', async function () {
    // A bundle has its own table of loaders, out of this test's reach.
    if (SETTINGS.bundle) this.skip();
    const load = BUILT_IN_LOCALES.get('es');
    BUILT_IN_LOCALES.set('es', () => Promise.reject(new Error('Offline')));
    const element = await createWidget({ lang: 'es' });
    const { code } = await until(() => element.events.of('game-error')[0]);
    expect([code, part(element, 'frame').lang]).to.eql(['load', 'en']);
    BUILT_IN_LOCALES.set('es', load);
    dispatchEvent(new Event('online'));
    await speaks(element, 'es');
  });
});
