import { html, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { dayOf } from '../../engine/daily.js';
import { ImportError, MAX_IMPORT_LENGTH } from '../../storage/data-file.js';
import { exportData, importData } from '../../storage/transfer.js';
import type { FeatureContext } from '../feature.js';
import { feedback, panelTranslator, textButton } from '../shared/fields.js';
import { saveFile } from '../shared/save-file.js';

type Context = Pick<FeatureContext, 'table' | 'screen'>;

const PROBLEMS = {
  foreign: 'importForeign',
  'cut-short': 'importCutShort',
  damaged: 'importDamaged',
  newer: 'importNewer',
  'too-large': 'importTooLarge',
} as const;

/** Windows editors may save the file again as UTF-16, which they mark at its start. */
async function readText(file: File): Promise<string> {
  if (file.size > MAX_IMPORT_LENGTH) throw new ImportError('too-large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Export and import of best times, statistics and settings. */
export class YourData {
  readonly #context: Context;
  readonly #line = createRef<HTMLElement>();
  #feedback: [text: string, isProblem?: boolean] = [''];

  constructor(context: Context) {
    this.#context = context;
  }

  render(): TemplateResult {
    const t = panelTranslator(this.#context.screen.words);
    return html`<h3>${t('yourData')}</h3>
      <div class="actions">
        ${textButton(t('exportData'), () => this.#export(), 'export-button')}
        <label part="button panel-button import-button" class="button panel-button">
          <span>${t('importData')}</span>
          <input
            class="unseen"
            type="file"
            accept=".json,application/json"
            @change=${(event: Event) => this.#import(event.target as HTMLInputElement)}
          />
        </label>
      </div>
      ${feedback(this.#line, ...this.#feedback)}`;
  }

  #export(): void {
    const file = new Blob([exportData(this.#context.table.store)], { type: 'application/json' });
    saveFile(file, `mine-sweeper-${dayOf(new Date())}.json`);
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const { table, screen } = this.#context;
    const t = panelTranslator(screen.words);
    const file = input.files?.[0];
    if (!file) return;
    try {
      const settings = importData(table.store, await readText(file));
      table.scorebook.refresh();
      if (settings) table.configuration.saveSettings(settings);
      else table.changes.tell({ type: 'update' });
      const merged = settings ? t('imported') : `${t('imported')} ${t('settingsStay')}`;
      this.#feedback = table.store.isUpToDate ? [merged] : [t('importUnsaved'), true];
    } catch (error) {
      const { problem, place } = error instanceof ImportError ? error : new ImportError('foreign');
      this.#feedback = [t(PROBLEMS[problem], { place }), true];
    }
    // Otherwise picking the same file again would go unnoticed.
    input.value = '';
    screen.say(this.#feedback[0]);
    await screen.scrollTo(this.#line);
  }
}
