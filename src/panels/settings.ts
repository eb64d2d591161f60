import { html, nothing, type TemplateResult } from 'lit';
import type { Settings } from '../storage/settings.js';
import { checkbox, select } from './controls.js';
import { panelTranslator, type Panel, type PanelContext } from './panel.js';

const HOLD_TIMES = [150, 250, 350, 500, 750, 1000];
const CELL_SIZES = [24, 28, 32, 40, 48, 64];
const FIXABLE = ['theme', 'questionMarks', 'chording', 'sound', 'cellSize'] as const;

/** The usual values, and the current one if it came from elsewhere. */
function including(values: number[], current: number): number[] {
  return [...new Set([...values, current])].sort((a, b) => a - b);
}

/** The player's settings. Each applies at once and is remembered. */
export class SettingsPanel implements Panel {
  readonly #context: PanelContext;

  constructor(context: PanelContext) {
    this.#context = context;
  }

  title(): string {
    return this.#context.words.t('settings');
  }

  render(): TemplateResult {
    const context = this.#context;
    const t = panelTranslator(context);
    const { settings, words } = context;
    const choose = <Name extends keyof Settings>(
      name: Name,
      label: string,
      choices: [Settings[Name], string][],
    ) =>
      select(label, choices, settings[name], context.isFixed(name), (value) =>
        context.saveSettings({ [name]: value }),
      );
    const toggle = (name: 'questionMarks' | 'sound') =>
      checkbox(t(name), settings[name], context.isFixed(name), (on) =>
        context.saveSettings({ [name]: on }),
      );

    return html`${choose('theme', t('theme'), [
      ['auto', t('themeAuto')],
      ['light', t('themeLight')],
      ['dark', t('themeDark')],
      ['classic', t('themeClassic')],
    ])}
    ${choose(
      'cellSize',
      t('cellSize'),
      including([0, ...CELL_SIZES], settings.cellSize).map((size) => [
        size,
        size ? `${size} px` : t('cellSizeAuto'),
      ]),
    )}
    ${choose(
      'holdMs',
      t('holdTime'),
      including(HOLD_TIMES, settings.holdMs).map((ms) => [
        ms,
        words.t('seconds', { time: words.language.number(ms / 1000, 2) }),
      ]),
    )}
    ${toggle('questionMarks')}
    ${checkbox(t('chording'), settings.chording === 'click', context.isFixed('chording'), (on) =>
      context.saveSettings({ chording: on ? 'click' : 'classic' }),
    )}
    ${toggle('sound')}
    ${FIXABLE.some((name) => context.isFixed(name)) ? html`<p class="aside">${t('fixedByPage')}</p>` : nothing}`;
  }
}
