import { html, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { dayOf } from '../../engine/daily.js';
import { ImportError, MAX_IMPORT_LENGTH } from '../../storage/data-file.js';
import { exportData, importData } from '../../storage/transfer.js';
import type { FeatureContext } from '../feature.js';
import { feedback, textButton } from '../shared/fields.js';
import { saveFile } from '../shared/save-file.js';
import { statsMessages } from './messages.js';

const PROBLEMS = {
  foreign: 'importForeign',
  'cut-short': 'importCutShort',
  damaged: 'importDamaged',
  newer: 'importNewer',
  'too-large': 'importTooLarge',
} as const;

/** Export and import of best times, statistics and settings. */
export class YourData {
  readonly #context: FeatureContext;
  readonly #line = createRef<HTMLElement>();
  #feedback: [text: string, isProblem?: boolean] = [''];

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  render(): TemplateResult {
    const t = this.#context.screen.words.language.translator(statsMessages);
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
    const file = new Blob([exportData(this.#context.configuration.store)], {
      type: 'application/json',
    });
    saveFile(file, `mine-sweeper-${dayOf(new Date())}.json`);
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const { configuration, screen } = this.#context;
    const t = screen.words.language.translator(statsMessages);
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > MAX_IMPORT_LENGTH) throw new ImportError('too-large');
      const settings = importData(configuration.store, await file.text());
      if (settings) configuration.saveSettings(settings);
      configuration.onStored();
      const merged = settings ? t('imported') : `${t('imported')} ${t('settingsStay')}`;
      this.#feedback = configuration.store.isUpToDate ? [merged] : [t('importUnsaved'), true];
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
