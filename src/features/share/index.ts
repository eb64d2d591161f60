import { html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { challengeOf } from '../../replay/challenge.js';
import type { CodeError } from '../../replay/code-error.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { feedback, onEnter, panelTranslator, textButton } from '../shared/fields.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'replay' | 'openPanel'>;

/** What a link asks for, and its name in the address: `#game=CODE` or `#replay=CODE`. */
type Purpose = 'game' | 'replay';

const PROBLEMS = {
  'not-a-code': 'codeForeign',
  damaged: 'codeDamaged',
  newer: 'codeNewer',
  'too-large': 'codeTooLarge',
} as const;

/** Copies this board or this game as a link or a code, and opens one from someone else. */
class SharePanel implements Panel {
  readonly #context: Context;
  readonly #close: ClosePanel;
  readonly #feedback = createRef<HTMLElement>();
  readonly #copyBox: CopyBox;
  #pasted = '';
  #problem = '';

  constructor(context: Context, close: ClosePanel) {
    this.#close = close;
    this.#context = context;
    this.#copyBox = new CopyBox(context.screen);
  }

  title(): string {
    return this.#context.screen.words.t('share');
  }

  render(): TemplateResult {
    const t = panelTranslator(this.#context.screen.words);
    const { layout, isOver, status } = this.#context.table.game.field;
    const offer = (purpose: Purpose, title: string, disabled: boolean) =>
      html`<h3 id="share-${purpose}">${title}</h3>
        <div class="actions" role="group" aria-labelledby="share-${purpose}">
          ${textButton(t('copyLink'), () => this.#copy(purpose, true), `${purpose}-link-button`, { disabled })}
          ${textButton(t('copyCode'), () => this.#copy(purpose, false), `${purpose}-code-button`, { disabled })}
        </div>`;
    const warning = layout ? !isOver && t('shareUnranks') : t('shareTooEarly');
    return html`${warning ? html`<p class="aside">${warning}</p>` : nothing}
      ${offer('game', t('sharePlay'), !layout)}
      ${offer('replay', t('shareWatch'), status === 'ready')} ${this.#copyBox.render()}
      <h3 id="open-code">${t('openCode')}</h3>
      <div class="fields">
        <input
          name="code"
          aria-labelledby="open-code"
          autocomplete="off"
          spellcheck="false"
          dir="ltr"
          aria-invalid=${Boolean(this.#problem) || nothing}
          @input=${(event: Event) => (this.#pasted = (event.target as HTMLInputElement).value)}
          @keydown=${onEnter(() => this.#open())}
        />
        ${textButton(t('open'), () => this.#open(), 'open-button')}
      </div>
      ${feedback(this.#feedback, this.#problem, true)}`;
  }

  #copy(purpose: Purpose, asLink: boolean): void {
    const { table } = this.#context;
    table.note({ type: 'share' });
    const { record, ranking } = table.game;
    const code = encode(purpose === 'game' ? challengeOf(record, ranking.setsTimeToBeat) : record);
    const [page] = location.href.split('#');
    void this.#copyBox.copy(asLink ? `${page}#${purpose}=${code}` : code);
  }

  #open(): void {
    const context = this.#context;
    let record;
    try {
      record = decode(this.#pasted);
    } catch (error) {
      this.#problem = panelTranslator(context.screen.words)(PROBLEMS[(error as CodeError).reason]);
      void context.screen.scrollTo(this.#feedback);
      return context.screen.say(this.#problem);
    }
    // A code with moves in it was shared to be watched, unless its link says otherwise.
    const isToWatch = record.moves.length && !this.#pasted.includes('#game=');
    if (isToWatch && offers(context.table.config, 'replay')) {
      // A part that did not load has been reported.
      context.replay(this.#pasted).catch(() => undefined);
    } else this.#close(() => context.table.restart(record, 'code'));
  }
}

export default (context: Context): Feature => ({
  styles: [copyBoxStyles],
  run: () => context.openPanel('share', (close) => new SharePanel(context, close)),
});
