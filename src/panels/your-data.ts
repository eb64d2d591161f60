import { html, type TemplateResult } from 'lit';
import { dayOf } from '../engine/daily.js';
import { exportData, importData, ImportError, MAX_IMPORT_LENGTH } from '../storage/transfer.js';
import { feedback, textButton } from './controls.js';
import { panelTranslator, type PanelContext } from './panel.js';

const PROBLEMS = {
  foreign: 'importForeign',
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
  readonly #context: PanelContext;
  #feedback: Parameters<typeof feedback> = [''];

  constructor(context: PanelContext) {
    this.#context = context;
  }

  render(): TemplateResult {
    const t = panelTranslator(this.#context);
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
      ${feedback(...this.#feedback)}`;
  }

  #export(): void {
    const file = new Blob([exportData(this.#context.store)], { type: 'application/json' });
    const link = document.createElement('a');
    link.href = URL.createObjectURL(file);
    link.download = `mine-sweeper-${dayOf(new Date())}.json`;
    link.click();
    // Safari reads the file a moment after the click.
    setTimeout(() => URL.revokeObjectURL(link.href), 1000);
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const context = this.#context;
    const t = panelTranslator(context);
    const file = input.files?.[0];
    if (!file) return;
    try {
      context.saveSettings(importData(context.store, await readText(file)));
      this.#feedback = [t('imported')];
    } catch (error) {
      const { problem, place } = error instanceof ImportError ? error : new ImportError('foreign');
      this.#feedback = [t(PROBLEMS[problem], { place }), true];
    }
    // Otherwise picking the same file again would go unnoticed.
    input.value = '';
    context.announce(this.#feedback[0]);
    context.show('.feedback');
  }
}
