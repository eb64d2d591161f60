import { html, nothing, type TemplateResult } from 'lit';
import { challengeOf } from '../replay/challenge.js';
import type { CodeError } from '../replay/code-error.js';
import { decode } from '../replay/decode.js';
import { encode } from '../replay/encode.js';
import type { CopyBox } from '../view/copy-box.js';
import { createCopyBox, feedback, onEnter, textButton } from './controls.js';
import { panelTranslator, type Panel, type PanelContext } from './panel.js';

/** What a link asks for, and its name in the address: `#game=CODE` or `#replay=CODE`. */
type Purpose = 'game' | 'replay';

const PROBLEMS = {
  'not-a-code': 'codeForeign',
  damaged: 'codeDamaged',
  newer: 'codeNewer',
  'too-large': 'codeTooLarge',
} as const;

/** Copies this board or this game as a link or a code, and opens one from someone else. */
export class SharePanel implements Panel {
  readonly #context: PanelContext;
  readonly #copyBox: CopyBox;
  #pasted = '';
  #problem = '';

  constructor(context: PanelContext) {
    this.#context = context;
    this.#copyBox = createCopyBox(context);
  }

  title(): string {
    return this.#context.words.t('share');
  }

  render(): TemplateResult {
    const { session, words } = this.#context;
    const t = panelTranslator(this.#context);
    const { layout, isOver, status } = session.field;
    const offer = (purpose: Purpose, title: string, disabled: boolean) =>
      html`<h3 id="share-${purpose}">${title}</h3>
        <div class="actions" role="group" aria-labelledby="share-${purpose}">
          ${textButton(t('copyLink'), () => this.#copy(purpose, true), `${purpose}-link-button`, disabled)}
          ${textButton(t('copyCode'), () => this.#copy(purpose, false), `${purpose}-code-button`, disabled)}
        </div>`;
    const warning = layout ? !isOver && t('shareUnranks') : t('shareTooEarly');
    return html`${warning ? html`<p class="aside">${warning}</p>` : nothing}
      ${offer('game', t('sharePlay'), !layout)}
      ${offer('replay', t('shareWatch'), status === 'ready')} ${this.#copyBox.render(words)}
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
      ${feedback(this.#problem, true)}`;
  }

  #copy(purpose: Purpose, asLink: boolean): void {
    const { session, words } = this.#context;
    session.assist();
    this.#context.changed();
    const { record, status } = session;
    const code = encode(purpose === 'game' ? challengeOf(record, status === 'won') : record);
    const [page] = location.href.split('#');
    void this.#copyBox.copy(words, asLink ? `${page}#${purpose}=${code}` : code);
  }

  #open(): void {
    const context = this.#context;
    let record;
    try {
      record = decode(this.#pasted);
    } catch (error) {
      this.#problem = panelTranslator(context)(PROBLEMS[(error as CodeError).reason]);
      context.show('.feedback');
      return context.announce(this.#problem);
    }
    // A code with moves in it was shared to be watched, unless its link says otherwise.
    const isToWatch = record.moves.length && !this.#pasted.includes('#game=');
    if (isToWatch && context.offers('replay')) context.replay(this.#pasted);
    else context.open({ ...record, ranked: false });
  }
}
