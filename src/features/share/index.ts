import { css, html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { dayOf } from '../../engine/daily.js';
import type { WritableFormat } from '../../formats/write.js';
import { copyMessages } from '../../i18n/en/copy.js';
import { dailyMessages } from '../../i18n/en/daily.js';
import { replayMessages } from '../../i18n/en/replay.js';
import { challengeOf } from '../../replay/challenge.js';
import type { CodeError } from '../../replay/code-error.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { GameRecord } from '../../replay/record.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { challengeFrom } from '../shared/challenge.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { feedback, onEnter, panelTranslator, textButton } from '../shared/fields.js';
import { buildLink, CODE_PROBLEMS, isToWatch, linkBase, type Purpose } from '../shared/links.js';
import { saveFile } from '../shared/save-file.js';

type Context = Pick<
  FeatureContext,
  'table' | 'screen' | 'host' | 'replay' | 'open' | 'write' | 'openPanel'
>;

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

  /** The replay on the board, unless it is of the game behind it. */
  get #watched(): GameRecord | undefined {
    const { visitor, game } = this.#context.table;
    return visitor?.record?.layout === game.field.layout ? undefined : visitor?.record;
  }

  get #files() {
    return this.#context.screen.words.language.translator(copyMessages);
  }

  title(): string {
    return this.#context.screen.words.t('share');
  }

  render(): TemplateResult {
    const t = panelTranslator(this.#context.screen.words);
    const { table, screen } = this.#context;
    const files = this.#files;
    const watched = this.#watched;
    const { layout } = watched ?? table.game.field;
    const isUnfinished = !watched && !table.game.field.isOver;
    const hasBegun = watched ? watched.moves.length > 0 : table.game.field.status !== 'ready';
    const isDayAtStake = Boolean(layout) && !watched && table.game.ranking.isDayAtStake;
    const offer = (purpose: Purpose, title: string, disabled: boolean) =>
      html`<h3 id="share-${purpose}">${title}</h3>
        <div class="actions" role="group" aria-labelledby="share-${purpose}">
          ${textButton(t('copyLink'), () => this.#copy(purpose, true), `${purpose}-link-button`, { disabled })}
          ${textButton(t('copyCode'), () => this.#copy(purpose, false), `${purpose}-code-button`, { disabled })}
        </div>`;
    const warning = layout ? isUnfinished && t('shareUnranks') : t('shareTooEarly');
    return html`${warning ? html`<p class="aside">${warning}</p>` : nothing}
      ${isDayAtStake ? this.#question() : nothing}
      ${offer('game', screen.words.language.translator(replayMessages)('sharePlay'), !layout || isDayAtStake)}
      ${offer('replay', t('shareWatch'), !hasBegun || isDayAtStake)} ${this.#copyBox.render()}
      <h3 id="save-file">${files('saveAs')}</h3>
      <div class="actions" role="group" aria-labelledby="save-file">
        ${FORMATS.map((format) => textButton(format.toUpperCase(), () => void this.#save(format), 'save-button', { disabled: isDayAtStake || !(format === 'mbf' ? layout : hasBegun) }))}
      </div>
      <h3 id="open-code">${t('openCode')}</h3>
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
          <span>${files('openFile')}</span>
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
    const { table, screen } = this.#context;
    const t = screen.words.language.translator(dailyMessages);
    const giveUp = () => table.tellRanking({ type: 'share' });
    return html`<div part="confirm" class="notice">
      <p>${t('attemptQuestion')}</p>
      <div class="actions">${textButton(t('loseAttempt'), giveUp, 'confirm-button')}</div>
    </div>`;
  }

  #copy(purpose: Purpose, asLink: boolean): void {
    const code = encode(this.#recordFor(purpose));
    const base = asLink && linkBase(this.#context.table.config, this.#context.host.ownerDocument);
    const reason = asLink && !base ? panelTranslator(this.#context.screen.words)('noLinks') : '';
    void this.#copyBox.copy(base ? buildLink(base, purpose, code) : code, reason);
  }

  #recordFor(purpose: Purpose): GameRecord {
    const { table } = this.#context;
    const watched = this.#watched;
    if (watched) return purpose === 'game' ? challengeFrom(watched) : watched;
    table.tellRanking({ type: 'share' });
    const { record, ranking } = table.game;
    return purpose === 'game' ? challengeOf(record, ranking.setsTimeToBeat) : record;
  }

  async #save(format: WritableFormat): Promise<void> {
    const { table, write } = this.#context;
    const watched = this.#watched;
    const { game } = table;
    try {
      const bytes = await write(watched ?? game.record, format);
      if (!watched) table.tellRanking({ type: 'share' }, game);
      saveFile(
        new Blob([bytes as Uint8Array<ArrayBuffer>]),
        `mine-sweeper-${dayOf(new Date())}.${format}`,
      );
    } catch (error) {
      this.#refuse(this.#files('notSaved'), error);
    }
  }

  #pick(input: HTMLInputElement): void {
    const [file] = input.files!;
    // Otherwise picking the same file again would go unnoticed.
    input.value = '';
    if (file) this.#openFile(file);
  }

  #openFile(input: Blob | string): void {
    this.#context
      .open(input)
      .catch((error: unknown) => this.#refuse(this.#files('fileRefused'), error));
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
    let record;
    try {
      record = decode(this.#pasted);
    } catch (error) {
      const { reason } = error as CodeError;
      return reason === 'not-a-code'
        ? this.#openFile(this.#pasted)
        : this.#refuse(this.#files(CODE_PROBLEMS[reason]));
    }
    if (isToWatch(record, this.#pasted) && offers(context.table.config, 'replay')) {
      // A part that did not load has been reported.
      context.replay(this.#pasted).catch(() => undefined);
    } else this.#close(() => context.table.openGuest(record, 'shared'));
  }
}

export default (context: Context): Feature => ({
  styles: [copyBoxStyles, pasteStyles],
  run: () => context.openPanel('share', (close) => new SharePanel(context, close)),
});
