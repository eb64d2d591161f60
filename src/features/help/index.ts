import { html, type TemplateResult } from 'lit';
import { offers, type Command } from '../../config/controls.js';
import { helpMessages } from './messages.js';
import { flagArt } from '../../view/art.js';
import type { Device } from '../../view/screen.js';
import type { Feature, FeatureContext, Panel } from '../feature.js';
import { helpStyles } from './styles.js';

/** What to do, how, and the command that must be on offer for it. */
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

/** The rules, and the controls with those of the device in use first and open. */
class HelpPanel implements Panel {
  readonly #context: FeatureContext;
  /** The device is read once, or a press of Tab would reorder the sections under the player. */
  readonly #device: Device;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#device = context.screen.device;
  }

  title(): string {
    return this.#context.screen.words.t('help');
  }

  render(): TemplateResult {
    const device = this.#device;
    const t = this.#context.screen.words.language.translator(helpMessages);
    const section = (each: Device) =>
      html`<details ?open=${each === device}>
        <summary>${t(each)}</summary>
        <dl class="controls">
          ${this.#lines(each)
            .filter(([, , needs]) => !needs || offers(this.#context.table.config, needs))
            .map(
              ([what, how]) =>
                html`<div>
                  <dt>${what}</dt>
                  <dd>${how}</dd>
                </div>`,
            )}
        </dl>
      </details>`;
    return html`<p>${t('ruleGoal')} ${t('ruleNumbers')}</p>
      <div class="example" aria-hidden="true" dir="ltr">
        ${EXAMPLE.map(
          (line, row) =>
            html`<div class="row">
              ${[...line].map((symbol, col) => exampleCell(symbol, !row && col === 1))}
            </div>`,
        )}
      </div>
      <p>${t('ruleExample')}</p>
      <p>${t('ruleChord')}</p>
      ${[device, ...DEVICES.filter((each) => each !== device)].map(section)}
      <p class="aside">${t('ruleFigures')}</p>`;
  }

  #lines(device: Device): Line[] {
    const { words } = this.#context.screen;
    const { settings } = this.#context.table.config;
    const t = words.language.translator(helpMessages);
    const clickChords = settings.chording === 'click' ? html`${t('byClickNumber')}<br />` : '';
    const lines: Record<Device, Line[]> = {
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
    return lines[device];
  }
}

export default (context: FeatureContext): Feature => ({
  styles: [helpStyles],
  panel: () => new HelpPanel(context),
});
