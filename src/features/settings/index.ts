import { html, type TemplateResult } from 'lit';
import { offers } from '../../config/controls.js';
import type { SavedSettings, Settings } from '../../storage/settings.js';
import type { Feature, FeatureContext } from '../feature.js';
import { exampleBoard, exampleStyles } from '../shared/example-board.js';
import { checkbox, paragraph, select } from '../shared/fields.js';
import { keyFields } from './keys.js';
import { settingsMessages } from './messages.js';
import { settingsStyles } from './styles.js';

const HOLD_TIMES = [150, 250, 350, 500, 750, 1000];
/** 0 leaves the size to the widget. */
const CELL_SIZES = [0, 24, 28, 32, 40, 48, 64];

/** The usual values, and the current one if it came from elsewhere. */
function numberChoices(usual: number[], current: number, nameOf: (value: number) => string) {
  const values = [...new Set([...usual, current])].sort((a, b) => a - b);
  return values.map((value): [number, string] => [value, nameOf(value)]);
}

function group(name: string, title: string, fields: unknown[]): TemplateResult {
  return html`<div class="settings-group" role="group" aria-labelledby="settings-${name}">
    <h3 id="settings-${name}">${title}</h3>
    ${fields}
  </div>`;
}

function saveSettings({ configuration, screen }: FeatureContext, change: SavedSettings): void {
  configuration.saveSettings(change);
  if (!configuration.store.isKept('settings'))
    screen.say(screen.translator(settingsMessages)('settingsUnsaved'));
}

/** The player's settings. Each applies at once and is remembered. */
function settingsBody(context: FeatureContext, keys: ReturnType<typeof keyFields>): TemplateResult {
  const { table, configuration, screen } = context;
  const { words } = screen;
  const t = screen.translator(settingsMessages);
  const { settings, fixedSettings } = table.config;
  const hostsCellSize = getComputedStyle(screen.board.grid).getPropertyValue(
    '--mine-sweeper-cell-size',
  );
  const fixed = hostsCellSize ? [...fixedSettings, 'cellSize'] : fixedSettings;
  const save = (change: SavedSettings) => saveSettings(context, change);
  const choose = <Name extends keyof Settings>(
    name: Name,
    label: string,
    choices: [Settings[Name], string][],
  ) =>
    select(label, choices, settings[name], fixed.includes(name), (value) =>
      save({ [name]: value }),
    );
  const toggle = (name: 'questionMarks' | 'sound' | 'easyFlags' | 'dimSolved' | 'hideClock') =>
    checkbox(t(name), settings[name], fixed.includes(name), (on) => save({ [name]: on }));
  /** A checkbox for a setting of two words. */
  const either = (name: 'chording' | 'orientation', on: string, off: string) =>
    checkbox(t(name), settings[name] === on, fixed.includes(name), (isOn) =>
      save({ [name]: isOn ? on : off }),
    );
  const pixels = (size: number) => (size ? `${size} px` : t('cellSizeAuto'));
  const seconds = (ms: number) => words.t('seconds', { time: words.language.number(ms / 1000, 2) });

  return html`${group('look', t('groupLook'), [
    choose('theme', t('theme'), [
      ['auto', t('themeAuto')],
      ['light', t('themeLight')],
      ['dark', t('themeDark')],
      ['classic', t('themeClassic')],
    ]),
    choose('cellSize', t('cellSize'), numberChoices(CELL_SIZES, settings.cellSize, pixels)),
    either('orientation', 'auto', 'fixed'),
    toggle('dimSolved'),
    toggle('hideClock'),
  ])}
  ${group('play', t('groupPlay'), [
    toggle('questionMarks'),
    either('chording', 'click', 'classic'),
    toggle('easyFlags'),
    choose('holdMs', t('holdTime'), numberChoices(HOLD_TIMES, settings.holdMs, seconds)),
    toggle('sound'),
  ])}
  ${group('keys', t('groupKeys'), [keys(settings)])}
  ${paragraph('aside', fixed.length > 0 && t('fixedByPage'))}
  ${paragraph('notice', !configuration.store.isKept('settings') && t('settingsUnsaved'))}`;
}

/** A paused board is hidden, so a few other cells show what the settings do. */
function sample({ cellSize, dimSolved }: Settings): TemplateResult {
  return html`<div part="cover" class="cover sample" .style=${`--cell: ${cellSize || 32}px`}>
    ${exampleBoard((row, col) => (dimSolved && (col < 2 || (!row && col < 3)) ? 'solved' : ''))}
  </div>`;
}

export default (context: FeatureContext): Feature => {
  const { table, configuration, screen } = context;
  let isOpen = false;
  return {
    styles: [exampleStyles, settingsStyles],
    render: () => ({
      cover: isOpen && table.shown.status === 'paused' ? sample(table.config.settings) : undefined,
    }),
    panel() {
      if (!offers(table.config, 'settings')) configuration.showSettings();
      const keys = keyFields(screen, (change) => saveSettings(context, change));
      isOpen = true;
      return {
        isBeside: true,
        title: () => screen.words.t('settings'),
        render: () => settingsBody(context, keys),
        close: () => (isOpen = false),
      };
    },
  };
};
