import { css, html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { dayOf } from '../../engine/daily.js';
import { writeMine } from '../../formats/mine.js';
import type { WritableFormat } from '../../formats/write.js';
import { challengeOf } from '../../replay/challenge.js';
import { encode } from '../../replay/encode.js';
import type { GameRecord } from '../../replay/record.js';
import type { Feature, FeatureContext, FeatureTable, GameFacts, Panel } from '../feature.js';
import { challengeFrom } from '../shared/challenge.js';
import type { Services } from '../services.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import {
  buttonRow,
  feedback,
  fileButton,
  onEnter,
  paragraph,
  textButton,
} from '../shared/fields.js';
import { isDayAtStake } from '../shared/game-facts.js';
import { buildLink, linkBase, type Purpose } from '../shared/links.js';
import { copyMessages, offerMessages } from '../shared/messages.js';
import { refusalOf, showRefusal, type Refusal } from '../shared/refusal.js';
import { openFile } from '../shared/requests.js';
import { saveFile } from '../shared/save-file.js';
import { scrollWithin } from '../shared/scroll-within.js';
import { shareMessages } from './messages.js';

const FORMATS: WritableFormat[] = ['evf', 'rawvf', 'mbf'];

const pasteStyles = css`
  .paste-box {
    width: 0;
    min-height: var(--target);
    margin: 0;
  }
`;

/** The game whose mines sharing gives away: the one on the board, or the one being replayed. */
function sharedGame({ shown, game }: FeatureTable): GameFacts | undefined {
  return shown.record?.layout === game.field.layout ? game : undefined;
}

/** The record to put in a code. The ranking learns that the game has been shared. */
function shareRecord(table: FeatureTable, purpose: Purpose): GameRecord {
  const { shown } = table;
  const game = sharedGame(table);
  if (game) table.informRanking({ type: 'share' }, game);
  const record = (game ?? shown).record!;
  if (purpose !== 'game') return record;
  if (game) return challengeOf(record, game.ranking.setsTimeToBeat);
  return shown.challenge?.() ?? challengeFrom(record);
}

function buttonGroup(id: string, title: string, buttons: TemplateResult[]): TemplateResult {
  return html`<h3 id=${id}>${title}</h3>
    <div class="actions" role="group" aria-labelledby=${id}>${buttons}</div>`;
}

/** Copies this board or this game as a link, a code or a file, and opens one from someone else. */
function sharePanel(context: FeatureContext): Panel {
  const { table, screen, host, use } = context;
  const t = screen.translator({ ...shareMessages, ...copyMessages, ...offerMessages });
  const copyBox = new CopyBox(screen);
  const problemLine = createRef<HTMLElement>();
  let problem: Refusal | undefined;
  let files: Services['files'] | undefined;
  let pasted = '';
  /** Before the mines are placed, there is nothing to send. */
  const opensFirst = table.shown.record?.layout === null;
  /** Under which heading the copied text shows. */
  let copied: Purpose | 'position' = 'game';

  function refuse(...refusal: Refusal): void {
    problem = refusal;
    void scrollWithin(screen, problemLine);
    screen.say(...refusal);
  }

  /** With the clock stopped, a position could be studied at leisure, so this counts as sharing. */
  function copyPosition(): void {
    const { field, game } = table.shown;
    if (game && field.opened) table.informRanking({ type: 'share' }, game);
    copied = 'position';
    copyBox.clear();
    const { rows, cols, looks } = field;
    const mines = table.picture.knowsMines === false ? undefined : field.mines;
    void copyBox.copy(writeMine({ rows, cols, looks, mines }));
  }

  function copy(purpose: Purpose, asLink: boolean): void {
    const code = encode(shareRecord(table, purpose));
    copied = purpose;
    copyBox.clear();
    const base = asLink && linkBase(table.config, host.ownerDocument);
    const reason = asLink && !base ? t('noLinks') : '';
    void copyBox.copy(base ? buildLink(base, purpose, code) : code, reason);
  }

  async function save(format: WritableFormat): Promise<void> {
    const game = sharedGame(table);
    const { record } = game ?? table.shown;
    try {
      const bytes = (await use('files')).write(record!, format) as Uint8Array<ArrayBuffer>;
      if (game) table.informRanking({ type: 'share' }, game);
      saveFile(new Blob([bytes]), `mine-sweeper-${dayOf(new Date())}.${format}`);
    } catch (error) {
      refuse(t('notSaved'), (error as Error).message);
    }
  }

  function openAsFile(input: Blob | string): void {
    problem = undefined;
    openFile(context, input, 'player').catch((error: Error) => refuse(...refusalOf(screen, error)));
    // A failure to load is the one above.
    use('files').then(
      (loaded) => (files = loaded),
      () => undefined,
    );
  }

  const openPasted = () => openAsFile(pasted);

  function dailyQuestion(): TemplateResult {
    const giveUp = () => table.informRanking({ type: 'share' });
    return html`<div part="confirm" class="notice">
      <p>${t('attemptQuestion')}</p>
      ${buttonRow(textButton(t('loseAttempt'), giveUp, 'confirm-button'))}
    </div>`;
  }

  function sending({ layout, moves }: GameRecord): TemplateResult {
    const game = sharedGame(table);
    const isUnfinished = game && !game.field.isOver;
    const hasBegun = game ? game.field.status !== 'ready' : moves.length > 0;
    const isAtStake = Boolean(layout && isDayAtStake(game));
    const offer = (purpose: Purpose, title: string, disabled: boolean) =>
      buttonGroup(`share-${purpose}`, title, [
        textButton(t('copyLink'), () => copy(purpose, true), `${purpose}-link-button`, {
          disabled,
        }),
        textButton(t('copyCode'), () => copy(purpose, false), `${purpose}-code-button`, {
          disabled,
        }),
      ]);
    const saveButton = (format: WritableFormat) => {
      const disabled = isAtStake || !(format === 'mbf' ? layout : hasBegun);
      return textButton(format.toUpperCase(), () => save(format), 'save-button', { disabled });
    };
    return html`${paragraph('aside', layout ? isUnfinished && t('shareUnranks') : t('shareTooEarly'))}
    ${isAtStake ? dailyQuestion() : nothing} ${offer('game', t('sharePlay'), !layout || isAtStake)}
    ${copied === 'game' ? copyBox.render() : nothing}
    ${offer('replay', t('shareWatch'), !hasBegun || isAtStake)}
    ${copied === 'replay' ? copyBox.render() : nothing}
    ${buttonGroup('save-file', t('saveAs'), FORMATS.map(saveButton))}`;
  }

  function positionOffer(): TemplateResult {
    const { field, game } = table.shown;
    const disabled = Boolean(field.opened && isDayAtStake(game));
    const button = textButton(t('copyPosition'), copyPosition, 'position-button', { disabled });
    return html`${buttonGroup('share-position', t('sharePosition'), [button])}
    ${copied === 'position' ? copyBox.render() : nothing}`;
  }

  function receiving(): TemplateResult {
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
          aria-invalid=${Boolean(problem) || nothing}
          @input=${(event: Event) => (pasted = (event.target as HTMLTextAreaElement).value)}
          @keydown=${(event: KeyboardEvent) => event.shiftKey || onEnter(openPasted)(event)}
        ></textarea>
        ${textButton(t('open'), openPasted, 'open-button')}
      </div>
      ${buttonRow(fileButton(t('openFile'), openAsFile, 'file-button'))}
      ${files?.progress() ?? nothing}
      ${feedback(problemLine, problem && showRefusal(problem), true)}`;
  }

  return {
    title: () => screen.words.t('share'),
    render() {
      // A position has no record, since its mines are unknown.
      const { record } = table.shown;
      const offers = html`${record ? sending(record) : nothing} ${positionOffer()}`;
      return opensFirst ? [receiving(), offers] : [offers, receiving()];
    },
  };
}

export default (context: FeatureContext): Feature => ({
  styles: [copyBoxStyles, pasteStyles],
  panel: () => sharePanel(context),
});
