import { html, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { MAX_IMPORT_LENGTH, type ImportError } from '../../data/format.js';
import { dayOf } from '../../engine/daily.js';
import type { FeatureContext } from '../feature.js';
import { buttonRow, feedback, fileButton, textButton } from '../shared/fields.js';
import { saveFile } from '../shared/save-file.js';
import { scrollWithin } from '../shared/scroll-within.js';
import { statsMessages } from './messages.js';

const PROBLEMS = {
  foreign: 'importForeign',
  'cut-short': 'importCutShort',
  damaged: 'importDamaged',
  newer: 'importNewer',
  'too-large': 'importTooLarge',
} as const;

/** Export and import of the player's data. Returns what renders that section. */
export function yourData({ configuration, screen, use }: FeatureContext): () => TemplateResult {
  const t = screen.translator(statsMessages);
  const resultLine = createRef<HTMLElement>();
  let result: [text: string, isProblem?: boolean] = [''];

  async function exportFile(): Promise<void> {
    const { store } = configuration;
    // A part that did not load has been reported.
    const data = await use('data').then(
      (feature) => feature.exportFrom(store),
      () => undefined,
    );
    if (!data) return;
    const file = new Blob([JSON.stringify(data)], { type: 'application/json' });
    saveFile(file, `mine-sweeper-${dayOf(new Date())}.json`);
  }

  async function merge(file: File): Promise<typeof result> {
    if (file.size > MAX_IMPORT_LENGTH) return [t('importTooLarge'), true];
    const { store } = configuration;
    try {
      const { isKept, hasTakenSettings } = await (
        await use('data')
      ).importInto(store, await file.text());
      if (!isKept) return [t('importUnsaved'), true];
      return [hasTakenSettings ? t('imported') : `${t('imported')} ${t('settingsStay')}`];
    } catch (error) {
      const { problem, place } = error as Partial<ImportError>;
      return [
        problem ? t(PROBLEMS[problem], { place: place! }) : screen.words.t('loadFailed'),
        true,
      ];
    }
  }

  async function importFile(file: File): Promise<void> {
    result = await merge(file);
    screen.say(result[0]);
    await scrollWithin(screen, resultLine);
  }

  return () =>
    html`<h3>${t('yourData')}</h3>
      ${buttonRow(
        textButton(t('exportData'), exportFile, 'export-button'),
        fileButton(t('importData'), importFile, 'import-button', '.json,application/json'),
      )}
      ${feedback(resultLine, ...result)}`;
}
