import { html, type TemplateResult } from 'lit';
import { offers, type Command } from '../../config/controls.js';
import { flagArt } from '../../view/art.js';
import type { Device } from '../../view/screen.js';
import type { Feature, FeatureContext } from '../feature.js';
import { definition } from '../shared/fields.js';
import { helpMessages } from './messages.js';
import { helpStyles } from './styles.js';

/** A row in a table of controls. It is left out if the widget does not offer `needs`. */
type Line = [what: string, how: unknown, needs?: Command];

const DEVICES: Device[] = ['mouse', 'touch', 'keyboard'];

/** The corner of a board: `F` is the flagged mine and `#` is covered. */
const EXAMPLE = ['0111#', '01F2#', '012##'];

function keys(...names: string[]): TemplateResult[] {
  return names.map((name) => html`<kbd>${name}</kbd> `);
}

function exampleCell(symbol: string, isProof: boolean): TemplateResult {
  if (symbol === '#') return html`<div class="cell"></div>`;
  if (symbol === 'F') return html`<div class="cell">${flagArt}</div>`;
  const look = `cell open count-${symbol}${isProof ? ' ringed' : ''}`;
  return html`<div class=${look}>${symbol === '0' ? '' : symbol}</div>`;
}

function exampleRow(symbols: string, row: number): TemplateResult {
  const cells = [...symbols].map((symbol, col) => exampleCell(symbol, !row && col === 1));
  return html`<div class="row">${cells}</div>`;
}

function linesByDevice({ table, screen }: FeatureContext): Record<Device, Line[]> {
  const { words } = screen;
  const t = screen.translator(helpMessages);
  const { chording } = table.config.settings;
  const clickChords = chording === 'click' ? html`${t('byClickNumber')}<br />` : '';
  return {
    mouse: [
      [t('doReveal'), t('byClick')],
      [t('doMark'), t('byRightClick')],
      [t('doChord'), [clickChords, t('byBothButtons')]],
    ],
    touch: [
      [t('doReveal'), t('byTap')],
      [t('doMark'), t('byHold')],
      [t('doChord'), t('byTapNumber')],
      [t('doSwap'), words.t('flagMode'), 'flag-mode'],
      [t('doZoom'), t('byPinch'), 'zoom-in'],
    ],
    keyboard: [
      [t('doMove'), keys(t('keyArrows'), 'Home', 'End', 'PgUp', 'PgDn')],
      [t('doReveal'), keys('Enter', t('keySpace'))],
      [t('doChord'), keys('Enter', t('keySpace'))],
      [t('doMark'), keys('F')],
      [t('doFrontier'), keys('J', 'K')],
      [t('doAround'), keys('A')],
      [t('doReport'), keys('S')],
      [words.t('hint'), keys('H'), 'hint'],
      [words.t('probabilities'), keys('O'), 'probabilities'],
      [words.t('undo'), keys('U'), 'undo'],
      [words.t('pause'), keys('P'), 'pause'],
      [words.t('newGame'), keys('N', 'F2'), 'new-game'],
      [t('doZoom'), keys('+', '−'), 'zoom-in'],
      [words.t('help'), keys('?')],
    ],
  };
}

/** The rules, and the controls of each device. Those of `inUse` come first, and are unfolded. */
function helpBody(context: FeatureContext, inUse: Device): TemplateResult {
  const t = context.screen.translator(helpMessages);
  const lines = linesByDevice(context);
  const isOffered = ([, , needs]: Line) => !needs || offers(context.table.config, needs);
  const section = (device: Device) =>
    html`<details ?open=${device === inUse}>
      <summary>${t(device)}</summary>
      <dl class="controls">
        ${lines[device].filter(isOffered).map(([what, how]) => definition(what, how))}
      </dl>
    </details>`;
  return html`<p>${t('ruleGoal')} ${t('ruleNumbers')}</p>
    <div class="example" aria-hidden="true" dir="ltr">${EXAMPLE.map(exampleRow)}</div>
    <p>${t('ruleExample')}</p>
    <p>${t('ruleChord')}</p>
    ${[inUse, ...DEVICES.filter((device) => device !== inUse)].map(section)}
    <p class="aside">${t('ruleFigures')}</p>`;
}

export default (context: FeatureContext): Feature => ({
  styles: [helpStyles],
  panel() {
    // The device is read once, or a press of Tab would reorder the sections under the player.
    const { device } = context.screen;
    return { title: () => context.screen.words.t('help'), render: () => helpBody(context, device) };
  },
});
