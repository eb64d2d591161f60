import { html, type TemplateResult } from 'lit';
import { offers } from '../../config/controls.js';
import type { SavedSettings, Settings } from '../../storage/settings.js';
import type { Feature, FeatureContext } from '../feature.js';
import { checkbox, paragraph, select } from '../shared/fields.js';
import { settingsMessages } from './messages.js';

const HOLD_TIMES = [150, 250, 350, 500, 750, 1000];
/** 0 leaves the size to the widget. */
const CELL_SIZES = [0, 24, 28, 32, 40, 48, 64];

/** The usual values, and the current one if it came from elsewhere. */
function numberChoices(usual: number[], current: number, nameOf: (value: number) => string) {
  const values = [...new Set([...usual, current])].sort((a, b) => a - b);
  return values.map((value): [number, string] => [value, nameOf(value)]);
}

/** The player's settings. Each applies at once and is remembered. */
function settingsBody({ table, configuration, screen }: FeatureContext): TemplateResult {
  const { words } = screen;
  const t = screen.translator(settingsMessages);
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
  const pixels = (size: number) => (size ? `${size} px` : t('cellSizeAuto'));
  const seconds = (ms: number) => words.t('seconds', { time: words.language.number(ms / 1000, 2) });

  return html`${choose('theme', t('theme'), [
    ['auto', t('themeAuto')],
    ['light', t('themeLight')],
    ['dark', t('themeDark')],
    ['classic', t('themeClassic')],
  ])}
  ${choose('cellSize', t('cellSize'), numberChoices(CELL_SIZES, settings.cellSize, pixels))}
  ${choose('holdMs', t('holdTime'), numberChoices(HOLD_TIMES, settings.holdMs, seconds))}
  ${toggle('questionMarks')}
  ${checkbox(t('chording'), settings.chording === 'click', fixed.includes('chording'), (on) =>
    save({ chording: on ? 'click' : 'classic' }),
  )}
  ${toggle('easyFlags')} ${toggle('dimSolved')} ${toggle('sound')}
  ${paragraph('aside', fixed.length > 0 && t('fixedByPage'))}
  ${paragraph('notice', !configuration.store.isKept('settings') && t('settingsUnsaved'))}`;
}

export default (context: FeatureContext): Feature => ({
  panel() {
    const { table, configuration, screen } = context;
    if (!offers(table.config, 'settings')) configuration.showSettings();
    return { title: () => screen.words.t('settings'), render: () => settingsBody(context) };
  },
});
