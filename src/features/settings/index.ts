import { html, nothing, type TemplateResult } from 'lit';
import { offers } from '../../config/controls.js';
import type { SavedSettings, Settings } from '../../storage/settings.js';
import type { Feature, FeatureContext, Panel } from '../feature.js';
import { checkbox, select } from '../shared/fields.js';
import { settingsMessages } from './messages.js';

const HOLD_TIMES = [150, 250, 350, 500, 750, 1000];
const CELL_SIZES = [24, 28, 32, 40, 48, 64];

/** The usual values, and the current one if it came from elsewhere. */
function including(values: number[], current: number): number[] {
  return [...new Set([...values, current])].sort((a, b) => a - b);
}

/** The player's settings. Each applies at once and is remembered. */
class SettingsPanel implements Panel {
  readonly #context: FeatureContext;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  title(): string {
    return this.#context.screen.words.t('settings');
  }

  render(): TemplateResult {
    const { table, configuration, screen } = this.#context;
    const { words } = screen;
    const t = words.language.translator(settingsMessages);
    const { settings, fixedSettings } = table.config;
    const fixed = screen.hasFixedCellSize ? [...fixedSettings, 'cellSize'] : fixedSettings;
    const save = (change: SavedSettings) => {
      configuration.saveSettings(change);
      if (!configuration.store.isKept('settings')) screen.say(t('settingsUnsaved'));
    };
    const choose = <Name extends keyof Settings>(
      name: Name,
      label: string,
      choices: [Settings[Name], string][],
    ) =>
      select(label, choices, settings[name], fixed.includes(name), (value) =>
        save({ [name]: value }),
      );
    const toggle = (name: 'questionMarks' | 'sound' | 'easyFlags' | 'dimSolved') =>
      checkbox(t(name), settings[name], fixed.includes(name), (on) => save({ [name]: on }));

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
    ${checkbox(t('chording'), settings.chording === 'click', fixed.includes('chording'), (on) =>
      save({ chording: on ? 'click' : 'classic' }),
    )}
    ${toggle('easyFlags')} ${toggle('dimSolved')} ${toggle('sound')}
    ${fixed.length ? html`<p class="aside">${t('fixedByPage')}</p>` : nothing}
    ${configuration.store.isKept('settings') ? nothing : html`<p class="notice">${t('settingsUnsaved')}</p>`}`;
  }
}

export default (context: FeatureContext): Feature => ({
  panel() {
    if (!offers(context.table.config, 'settings')) context.configuration.showSettings();
    return new SettingsPanel(context);
  },
});
