import { css, html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { dayOf } from '../../engine/daily.js';
import type { WritableFormat } from '../../formats/write.js';
import { copyMessages, offerMessages } from '../shared/messages.js';
import { challengeOf } from '../../replay/challenge.js';
import type { CodeError } from '../../replay/code-error.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { GameRecord } from '../../replay/record.js';
import type { ClosePanel, Feature, FeatureContext, GameFacts, Panel } from '../feature.js';
import { challengeFrom } from '../shared/challenge.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { feedback, onEnter, textButton } from '../shared/fields.js';
import { buildLink, CODE_PROBLEMS, isToWatch, linkBase, type Purpose } from '../shared/links.js';
import { openFile, watch } from '../shared/requests.js';
import { saveFile } from '../shared/save-file.js';
import { shareMessages } from './messages.js';

const MESSAGES = { ...shareMessages, ...copyMessages, ...offerMessages };

const FORMATS: WritableFormat[] = ['evf', 'rawvf', 'mbf'];

const pasteStyles = css`
  .paste-box {
    flex: 1 1 56px;
    width: 0;
    min-height: var(--target);
    margin: 0;
  }
  .paste-box[aria-invalid] {
    border: 2px solid var(--danger);
  }
`;

/** Copies this board or this game as a link, a code or a file, and opens one from someone else. */
class SharePanel implements Panel {
  readonly #context: FeatureContext;
  readonly #close: ClosePanel;
  readonly #feedback = createRef<HTMLElement>();
  readonly #copyBox: CopyBox;
  #pasted = '';
  #problem = '';

  constructor(context: FeatureContext, close: ClosePanel) {
    this.#close = close;
    this.#context = context;
    this.#copyBox = new CopyBox(context.screen);
  }

  /** The game whose mines sharing gives away: the one on the board, or the one that it is a replay of. */
  get #game(): GameFacts | undefined {
    const { shown, game } = this.#context.table;
    return shown.record?.layout === game.field.layout ? game : undefined;
  }

  get #t() {
    return this.#context.screen.words.language.translator(MESSAGES);
  }

  title(): string {
    return this.#context.screen.words.t('share');
  }

  render(): TemplateResult {
    const { record } = this.#context.table.shown;
    // A position has no mines to hand on.
    return html`${record ? this.#sending(record) : nothing} ${this.#receiving()}`;
  }

  #sending({ layout, moves }: GameRecord): TemplateResult {
    const t = this.#t;
    const game = this.#game;
    const isUnfinished = game && !game.field.isOver;
    const hasBegun = game ? game.field.status !== 'ready' : moves.length > 0;
    const isDayAtStake = Boolean(layout && game?.ranking.isDayAtStake);
    const offer = (purpose: Purpose, title: string, disabled: boolean) =>
      html`<h3 id="share-${purpose}">${title}</h3>
        <div class="actions" role="group" aria-labelledby="share-${purpose}">
          ${textButton(t('copyLink'), () => this.#copy(purpose, true), `${purpose}-link-button`, { disabled })}
          ${textButton(t('copyCode'), () => this.#copy(purpose, false), `${purpose}-code-button`, { disabled })}
        </div>`;
    const warning = layout ? isUnfinished && t('shareUnranks') : t('shareTooEarly');
    return html`${warning ? html`<p class="aside">${warning}</p>` : nothing}
      ${isDayAtStake ? this.#question() : nothing}
      ${offer('game', t('sharePlay'), !layout || isDayAtStake)}
      ${offer('replay', t('shareWatch'), !hasBegun || isDayAtStake)} ${this.#copyBox.render()}
      <h3 id="save-file">${t('saveAs')}</h3>
      <div class="actions" role="group" aria-labelledby="save-file">
        ${FORMATS.map((format) => textButton(format.toUpperCase(), () => void this.#save(format), 'save-button', { disabled: isDayAtStake || !(format === 'mbf' ? layout : hasBegun) }))}
      </div>`;
  }

  #receiving(): TemplateResult {
    const t = this.#t;
    return html`<h3 id="open-code">${t('openCode')}</h3>
      <div class="fields">
        <textarea
          name="code"
          class="copy-box paste-box"
          rows="1"
          aria-labelledby="open-code"
          autocomplete="off"
          spellcheck="false"
          dir="ltr"
          aria-invalid=${Boolean(this.#problem) || nothing}
          @input=${(event: Event) => (this.#pasted = (event.target as HTMLTextAreaElement).value)}
          @keydown=${(event: KeyboardEvent) => event.shiftKey || onEnter(() => this.#open())(event)}
        ></textarea>
        ${textButton(t('open'), () => this.#open(), 'open-button')}
      </div>
      <div class="actions">
        <label part="button panel-button file-button" class="button panel-button">
          <span>${this.#t('openFile')}</span>
          <input
            class="unseen"
            type="file"
            @change=${(event: Event) => this.#pick(event.target as HTMLInputElement)}
          />
        </label>
      </div>
      ${feedback(this.#feedback, this.#problem, true)}`;
  }

  #question(): TemplateResult {
    const { table } = this.#context;
    const t = this.#t;
    const giveUp = () => table.informRanking({ type: 'share' });
    return html`<div part="confirm" class="notice">
      <p>${t('attemptQuestion')}</p>
      <div class="actions">${textButton(t('loseAttempt'), giveUp, 'confirm-button')}</div>
    </div>`;
  }

  #copy(purpose: Purpose, asLink: boolean): void {
    const code = encode(this.#recordFor(purpose));
    const base = asLink && linkBase(this.#context.table.config, this.#context.host.ownerDocument);
    const reason = asLink && !base ? this.#t('noLinks') : '';
    void this.#copyBox.copy(base ? buildLink(base, purpose, code) : code, reason);
  }

  #recordFor(purpose: Purpose): GameRecord {
    const { table } = this.#context;
    const { shown } = table;
    const game = this.#game;
    if (game) table.informRanking({ type: 'share' }, game);
    const record = (game ?? shown).record!;
    if (purpose !== 'game') return record;
    if (game) return challengeOf(record, game.ranking.setsTimeToBeat);
    return shown.challenge?.() ?? challengeFrom(record);
  }

  async #save(format: WritableFormat): Promise<void> {
    const { table, use } = this.#context;
    const game = this.#game;
    const { record } = game ?? table.shown;
    try {
      const bytes = (await use('files')).write(record!, format);
      if (game) table.informRanking({ type: 'share' }, game);
      saveFile(
        new Blob([bytes as Uint8Array<ArrayBuffer>]),
        `mine-sweeper-${dayOf(new Date())}.${format}`,
      );
    } catch (error) {
      this.#refuse(this.#t('notSaved'), error);
    }
  }

  #pick(input: HTMLInputElement): void {
    const [file] = input.files!;
    // Otherwise picking the same file again would go unnoticed.
    input.value = '';
    if (file) this.#openFile(file);
  }

  #openFile(input: Blob | string): void {
    openFile(this.#context, input, 'player').catch((error: unknown) =>
      this.#refuse(this.#t('fileRefused'), error),
    );
  }

  /** The cause in an error is in English. */
  #refuse(message: string, error?: unknown): void {
    const { screen } = this.#context;
    this.#problem = error ? `${message} ${(error as Error).message}` : message;
    void screen.scrollTo(this.#feedback);
    screen.say(this.#problem);
  }

  #open(): void {
    const context = this.#context;
    const { table } = context;
    let record;
    try {
      record = decode(this.#pasted);
    } catch (error) {
      const { reason } = error as CodeError;
      return reason === 'not-a-code'
        ? this.#openFile(this.#pasted)
        : this.#refuse(this.#t(CODE_PROBLEMS[reason]));
    }
    if (isToWatch(record, this.#pasted) && offers(table.config, 'replay')) {
      // A part that did not load has been reported.
      watch(context, Promise.resolve(record), 'player').catch(() => undefined);
    } else this.#close(() => table.open(table.createGame(record, 'code', 'shared'), 'player'));
  }
}

export default (context: FeatureContext): Feature => ({
  styles: [copyBoxStyles, pasteStyles],
  panel: (close) => new SharePanel(context, close),
});
