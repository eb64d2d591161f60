import { expect, fixture } from '@open-wc/testing';
import { emulateMedia, needsChromium } from '../support/input.js';
import { cell, createWidget, part, parts, until } from '../support/widget.js';

/** Eight blocks of 3×3, whose open middles show 1 to 8. */
const BLOCKS = [1, 2, 3, 4, 5, 6, 7, 8].map((count) => {
  const ring = '*'.repeat(count).padEnd(8, '.');
  return [ring.slice(0, 3), `${ring[3]}o${ring[4]}`, ring.slice(5)];
});
const LAYOUT = [0, 1, 2].map((row) => BLOCKS.map((block) => block[row]).join('')).join('/');

function luminance(colour) {
  const [red, green, blue] = colour.match(/[\d.]+/g).map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const style = (element) => getComputedStyle(element);
const isDark = (widget) => luminance(style(part(widget, 'frame')).backgroundColor) < 0.1;

async function themed(theme, attributes) {
  const widget = await createWidget({ theme, ...attributes });
  if (theme === 'classic') await until(() => part(widget, 'counter').querySelector('.digit'));
  return widget;
}

for (const theme of ['light', 'dark', 'classic']) {
  describe(`the ${theme} theme`, () => {
    it('gives each number its own colour, with a contrast of 4.5', async () => {
      const widget = await themed(theme, { layout: LAYOUT });
      const colours = new Set();
      for (let count = 1; count <= 8; count++) {
        const { color, backgroundColor } = style(part(widget, `count-${count}`));
        expect(contrast(color, backgroundColor), `${count}`).to.be.at.least(4.5);
        colours.add(color);
      }
      expect(colours.size).to.equal(8);
    });

    it('sets covered cells and flags apart with a contrast of 3', async () => {
      const widget = await themed(theme, { layout: LAYOUT });
      widget.mark(0, 0);
      await widget.updateComplete;
      const covered = style(part(widget, 'covered'));
      const edge = theme === 'classic' ? covered.borderBottomColor : covered.backgroundColor;
      expect(contrast(edge, style(part(widget, 'open')).backgroundColor)).to.be.at.least(3);
      const cloth = style(cell(widget, 0, 0).querySelector('path')).fill;
      expect(contrast(cloth, covered.backgroundColor)).to.be.at.least(3);
      expect(contrast(covered.color, covered.backgroundColor)).to.be.at.least(4.5);
    });

    it('draws a different shape for each state, and cells of one size', async () => {
      const widget = await themed(theme, { layout: '***..o', controls: 'none' });
      widget.mark(0, 0);
      widget.mark(0, 3);
      widget.reveal(0, 1);
      await widget.updateComplete;
      const shapes = ['flag', 'exploded', 'mine', 'wrong-flag', 'covered'].map(
        (name) => part(widget, name).innerHTML,
      );
      expect(new Set(shapes).size).to.equal(5);
      const widths = parts(widget, 'cell').map((each) => each.getBoundingClientRect().width);
      expect(new Set(widths)).to.deep.equal(new Set([32]));
    });
  });
}

describe('the auto theme', () => {
  it('follows the visitor’s colour scheme, which a set theme does not', async function () {
    needsChromium(this);
    const widgets = [await themed('auto'), await themed('light')];
    expect(widgets.map(isDark)).to.deep.equal([false, false]);
    await emulateMedia({ colorScheme: 'dark' });
    expect(widgets.map(isDark)).to.deep.equal([true, false]);
  });

  it('follows a page that declares itself dark', async () => {
    expect(isDark(await createWidget({}, '<div style="color-scheme: dark"></div>'))).to.equal(true);
  });
});

describe('the classic theme', () => {
  it('shows a negative count in three segment digits', async () => {
    const widget = await themed('classic', { layout: '*...' });
    for (let col = 0; col < 3; col++) widget.mark(0, col);
    await widget.updateComplete;
    const bars = [...part(widget, 'counter').querySelectorAll('path:last-child')].map(
      (path) => path.getAttribute('d').split('M').length - 1,
    );
    expect(bars).to.deep.equal([1, 6, 5]);
  });
});

describe('forced colours', () => {
  for (const theme of ['light', 'classic']) {
    it(`tell covered cells from open ones by their border in ${theme}`, async function () {
      needsChromium(this);
      const widget = await themed(theme, { layout: LAYOUT });
      await emulateMedia({ forcedColors: 'active' });
      const [covered, open] = ['covered', 'open'].map((name) => style(part(widget, name)));
      expect([covered.borderTopStyle, open.borderTopStyle]).to.deep.equal(['solid', 'dotted']);
      expect(contrast(covered.borderTopColor, covered.backgroundColor)).to.be.at.least(4.5);
    });
  }
});

describe('a host', () => {
  it('restyles through properties, parts and states', async () => {
    await fixture(`<style>
      .skin { --mine-sweeper-cell-size: 50px; --mine-sweeper-covered: rgb(1, 2, 3); }
      .skin::part(cell flag) { background: rgb(4, 5, 6); }
      .skin:state(playing)::part(frame) { background: rgb(7, 8, 9); }
    </style>`);
    const widget = await createWidget({ class: 'skin', layout: '*.*.' });
    widget.mark(0, 0);
    widget.reveal(0, 1);
    await widget.updateComplete;
    const colours = ['covered', 'flag', 'frame'].map(
      (name) => style(part(widget, name)).backgroundColor,
    );
    expect(colours).to.deep.equal(['rgb(1, 2, 3)', 'rgb(4, 5, 6)', 'rgb(7, 8, 9)']);
    expect([cell(widget, 0, 0).offsetWidth, cell(widget, 0, 0).offsetHeight]).to.deep.equal([
      50, 50,
    ]);
  });
});
