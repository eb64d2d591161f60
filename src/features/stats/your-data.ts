import { html, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { dayOf } from '../../engine/daily.js';
import { ImportError, MAX_IMPORT_LENGTH } from '../../storage/data-file.js';
import { exportData, importData } from '../../storage/transfer.js';
import type { FeatureContext } from '../feature.js';
import { buttonRow, feedback, fileButton, textButton } from '../shared/fields.js';
import { saveFile } from '../shared/save-file.js';
import { statsMessages } from './messages.js';

const PROBLEMS = {
  foreign: 'importForeign',
  'cut-short': 'importCutShort',
  damaged: 'importDamaged',
  newer: 'importNewer',
  'too-large': 'importTooLarge',
} as const;

/** Export and import of best times, statistics and settings. Returns what renders that section. */
export function yourData({ configuration, screen }: FeatureContext): () => TemplateResult {
  const t = screen.translator(statsMessages);
  const resultLine = createRef<HTMLElement>();
  let result: [text: string, isProblem?: boolean] = [''];

  function exportFile(): void {
    const file = new Blob([exportData(configuration.store)], { type: 'application/json' });
    saveFile(file, `mine-sweeper-${dayOf(new Date())}.json`);
  }

  async function importFile(file: File): Promise<void> {
    try {
      if (file.size > MAX_IMPORT_LENGTH) throw new ImportError('too-large');
      const settings = importData(configuration.store, await file.text());
      if (settings) configuration.saveSettings(settings);
      configuration.onStored();
      const merged = settings ? t('imported') : `${t('imported')} ${t('settingsStay')}`;
      result = configuration.store.isUpToDate ? [merged] : [t('importUnsaved'), true];
    } catch (error) {
      const { problem, place } = error instanceof ImportError ? error : new ImportError('foreign');
      result = [t(PROBLEMS[problem], { place }), true];
    }
    screen.say(result[0]);
    await screen.scrollTo(resultLine);
  }

  return () =>
    html`<h3>${t('yourData')}</h3>
      ${buttonRow(
        textButton(t('exportData'), exportFile, 'export-button'),
        fileButton(t('importData'), importFile, 'import-button', '.json,application/json'),
      )}
      ${feedback(resultLine, ...result)}`;
}
