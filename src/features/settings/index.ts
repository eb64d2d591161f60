import { html, nothing, type TemplateResult } from 'lit';
import type { SavedSettings, Settings } from '../../storage/settings.js';
import type { Feature, FeatureContext, Panel } from '../feature.js';
import { checkbox, panelTranslator, select } from '../shared/fields.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'openPanel'>;

const HOLD_TIMES = [150, 250, 350, 500, 750, 1000];
const CELL_SIZES = [24, 28, 32, 40, 48, 64];

/** The usual values, and the current one if it came from elsewhere. */
function including(values: number[], current: number): number[] {
  return [...new Set([...values, current])].sort((a, b) => a - b);
}

/** The player's settings. Each applies at once and is remembered. */
class SettingsPanel implements Panel {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  title(): string {
    return this.#context.screen.words.t('settings');
  }

  render(): TemplateResult {
    const { table, screen } = this.#context;
    const { words } = screen;
    const t = panelTranslator(words);
    const { settings, fixedSettings } = table.config;
    const fixed = screen.hasFixedCellSize ? [...fixedSettings, 'cellSize'] : fixedSettings;
    const save = (change: SavedSettings) => {
      table.configuration.saveSettings(change);
      if (!table.store.isKept('settings')) screen.say(t('settingsUnsaved'));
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
    ${table.store.isKept('settings') ? nothing : html`<p class="notice">${t('settingsUnsaved')}</p>`}`;
  }
}

export default (context: Context): Feature => ({
  run: () => context.openPanel('settings', () => new SettingsPanel(context)),
});
