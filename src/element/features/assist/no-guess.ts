import { dailySeed } from '../../../engine/daily.js';
import { NO_CELL } from '../../../engine/grid.js';
import { randomSeed } from '../../../engine/random.js';
import type { Session } from '../../../session/session.js';
import type { Change } from '../../feature.js';
import type { Widget } from '../../widget.js';
import type { Daily } from './daily.js';
import { note, translator } from './notes.js';
import type { Question } from './question.js';

/** Makes the board that a first reveal is waiting for. */
export class NoGuess {
  readonly #widget: Widget;
  readonly #question: Question;
  readonly #daily: Daily;
  /** The first cell of a board that could not be made. */
  #refused = NO_CELL;

  constructor(widget: Widget, question: Question, daily: Daily) {
    this.#daily = daily;
    this.#widget = widget;
    this.#question = question;
  }

  notify(change: Change): void {
    if (change === 'board' || change === 'disconnect' || change === 'replay') this.#question.drop();
    if (change === 'board') this.#refused = NO_CELL;
  }

  async prepare(session: Session, start: number): Promise<void> {
    const widget = this.#widget;
    const { host, play, screen } = widget;
    if (session !== play.session) return;
    // Removing the element cancels the board, also when that came before this part had loaded.
    if (host.hasUpdated && !host.isConnected) return play.stopPreparing(session);
    const { setup } = session;
    const { rows, cols, mines } = setup;
    const seed = setup.daily ? dailySeed(setup) : (setup.seed ?? randomSeed());
    this.#refused = NO_CELL;
    const isMine = await this.#question
      .ask('noGuessTask', [{ rows, cols, mines, start, seed }], { waiting: 'preparing' })
      .catch(() => undefined);
    if (session !== play.session) return;

    if (isMine && !widget.replay) {
      this.#daily.begin(session);
      session.deal(isMine, start);
      play.move('reveal', start);
      if (document.hidden) play.apply('pause');
      return;
    }
    if (isMine === null) {
      this.#refused = start;
      screen.announcer.say(translator(widget)('gaveUp'));
      widget.report(
        'no-guess',
        `No no-guess board of ${rows}×${cols} with ${mines} mines was found.`,
      );
    }
    play.stopPreparing(session);
  }

  note(): unknown {
    if (this.#refused === NO_CELL) return this.#question.note();
    const t = translator(this.#widget);
    return note(t('gaveUp'), [t('playOrdinary'), () => this.#playOrdinary()]);
  }

  #playOrdinary(): void {
    const { play, options } = this.#widget;
    const { record } = play.session;
    const start = this.#refused;
    const { firstClick } = options.board;
    play.open({ ...record, setup: { ...record.setup, firstClick, noGuess: false, daily: null } });
    play.move('reveal', start);
  }
}
