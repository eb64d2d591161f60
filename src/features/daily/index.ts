import { html, nothing } from 'lit';
import { MINUTE_MS } from '../../engine/daily.js';
import { endOfDay } from '../../engine/midnight.js';
import { dailyStreak, noteDay, readDay } from '../../storage/daily.js';
import { resultOf, type Day, type DayResult } from '../../storage/days.js';
import { button } from '../../view/button.js';
import { note } from '../../view/note.js';
import { headline } from '../../view/result.js';
import type { Feature, FeatureContext, GameFacts } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { offerMessages, ruleMessages } from '../shared/messages.js';
import { doneCard, doneCover } from './done.js';
import { dailyMessages } from './messages.js';
import { createQuestion } from './question.js';
import { dayCauseOf, REASON_MESSAGES, reasonOfGame, reasonOfResult } from './reasons.js';
import { dailyStyles } from './styles.js';

/** Shows the date, the streak and the result of a daily board, and when the next one comes. */
export default (context: FeatureContext): Feature => {
  const { table, configuration, screen } = context;
  const t = screen.translator({ ...dailyMessages, ...offerMessages, ...ruleMessages });
  const copyBox = new CopyBox(screen);
  const question = createQuestion(context);
  /** Read from storage once it is needed, and again after anything that may have changed it. */
  let stored: { streak: number; day: Day } | undefined;
  /** The game whose cover the player has lifted, to play a finished day again. */
  let uncovered: GameFacts | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Wakes on each whole minute, since a timer for midnight itself would oversleep with the device. */
  function watchTheDate(): void {
    clearTimeout(timer);
    if (!table.isConnected || !table.own.setup.daily || table.config.readonly) return;
    const wake = () => {
      table.turnDay();
      stored = undefined;
      screen.update();
      watchTheDate();
    };
    timer = setTimeout(wake, MINUTE_MS - (Date.now() % MINUTE_MS));
  }

  function readStored() {
    const { store } = configuration;
    const { setup } = table.game;
    // Over a board that the host has dated, the streak is the one that the player has now.
    return (stored ??= {
      streak: dailyStreak(store, setup, table.config.board.day ? configuration.today : undefined),
      day: readDay(store, setup) ?? {},
    });
  }

  /** Stores what spoiled a first attempt, so that its result can still say so after a reload. */
  function noteCause(): void {
    const { own } = table;
    const cause = own.setup.daily && own.ranking.isFirstAttempt && dayCauseOf(own);
    const day = cause && own.field.layout && readDay(configuration.store, own.setup);
    if (!day || day.cause || day.result?.ranked) return;
    noteDay(configuration.store, own.setup, { cause });
    stored = undefined;
  }

  function unranked(reason: keyof typeof REASON_MESSAGES | undefined): string {
    return reason ? t(REASON_MESSAGES[reason]) : screen.words.t('unranked');
  }

  function heading(): string[] {
    const date = new Date(table.game.setup.daily!).toLocaleDateString(screen.words.language.tag, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    return [t('daily', { date }), t('dailyStreak', { count: readStored().streak })];
  }

  /** The line on when the next board comes, and whether a new game would now be on it. */
  function outlook(): { text: string; isNextReady?: boolean } {
    const { game, config } = table;
    if (game.source || configuration.hostCode) return { text: '' };
    const end = endOfDay(config.dailyZone, game.setup.daily!);
    const minutes = Math.ceil((end - Date.now()) / MINUTE_MS);
    if (minutes > 0)
      return { text: t('nextBoard', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }) };
    if (!config.board.day) return { text: t('nextBoardReady'), isNextReady: true };
    return { text: readStored().day.isLate ? t('pastDay') : '' };
  }

  /** The day's result is that of its first attempt. A game from someone else shows its own result. */
  function resultNote(): unknown {
    const { game } = table;
    const { outcome } = table.picture;
    const { day } = readStored();
    const firstAttempt = game.source ? undefined : day.result;
    const played = outcome && { ...outcome, ranked: game.ranked };
    const result = firstAttempt ?? played ?? (!game.source && resultOf(day));
    if (!result) return nothing;

    const action = (part: string, label: string, onClick: () => void) =>
      button({ part, label, text: label, onClick });
    const isOnScreen =
      outcome?.won === result.won &&
      outcome.elapsedMs === result.elapsedMs &&
      game.ranked === result.ranked;
    const summary = headline(screen.words, result);
    const line = isOnScreen ? '' : firstAttempt ? t('firstAttempt', { result: summary }) : summary;
    const next = outlook();
    // On a board that is about to be played again, an earlier result would be in the way.
    const isQuiet = !outcome && !next.isNextReady;
    // Each reason stands under the result that it is about.
    const ofGame = outcome && !game.ranked && unranked(reasonOfGame(game, day));
    const ofResult = !outcome && !result.ranked && unranked(reasonOfResult(day));
    const details = [ofResult, next.text].flatMap((text) =>
      text ? html`<small>${text}</small>` : [],
    );
    const buttons = [
      action('copy-button primary', t('copyResult'), () => void copyBox.copy(textToPost(result))),
      next.isNextReady
        ? action('note-button', t('playToday'), () => table.apply('new-game'))
        : nothing,
    ];
    if (isDone()) {
      const again = action('play-again-button', t('playAgain'), uncover);
      return doneCard(
        result.won,
        result.ranked ? summary : line,
        [html`<b>${heading()[1]}</b> `, details],
        [buttons, again, copyBox.render()],
      );
    }
    return html`${ofGame ? html`<div part="unranked" class="unranked">${ofGame}</div>` : nothing}
      <div part="note today" class="today ${isQuiet ? 'is-quiet' : ''}">
        <span>${line}${details}</span>${buttons} ${copyBox.render()}
      </div>`;
  }

  /** A day that has been played looks done, until the player asks for its board again. */
  function isDone(): boolean {
    const { game, config } = table;
    const isFresh = game.origin === 'attributes' && game.status === 'ready' && !game.isTouched;
    const hasCover = config.board.daily && !config.readonly && !config.bare;
    return isFresh && hasCover && game !== uncovered && Boolean(resultOf(readStored().day));
  }

  function uncover(): void {
    uncovered = table.game;
    screen.pointAt(uncovered.start);
    screen.say(screen.words.t('useStart'));
  }

  /** The text gives away no mine, nor the board's 3BV. */
  function textToPost(result: DayResult): string {
    const { words } = screen;
    const [date, streak] = heading();
    const { setup } = table.game;
    const grade = setup.logic ? ` · ${t(setup.logic)}` : '';
    return [
      `${words.t('title')} · ${date} · ${words.boardName(setup)}${grade}`,
      headline(words, result) + (result.ranked ? '' : ` (${words.t('unranked')})`),
      streak,
    ].join('\n');
  }

  return {
    styles: [dailyStyles, copyBoxStyles],
    intercept: question.intercept,
    takeKey: question.takeKey,

    onChange({ type }) {
      if (type === 'tick') return;
      noteCause();
      if (type === 'move') return;
      if (type === 'open' || type === 'undo') copyBox.clear();
      stored = undefined;
      watchTheDate();
      if (type === 'end' && table.shown.game?.setup.daily && !table.game.ranked)
        screen.sayMore(unranked(reasonOfGame(table.game, readStored().day)));
    },

    render() {
      const { game, shown } = table;
      if (!game.setup.daily || !shown.game) return { note: question.render() };
      const banner = html`<div part="daily" class="banner">
        ${heading().map((text) => html`<span>${text}</span>`)}
      </div>`;
      const cover = isDone() ? doneCover : undefined;
      const notes = [question.render(), game.isUnderWay ? nothing : resultNote()];
      // The status line speaks of the next attempt, and would be misread beside the day's result.
      const status = cover && nothing;
      // Only a widget that the host has made a daily one has room above its board.
      if (table.config.board.daily && !table.config.bare)
        return { banner, cover, status, note: notes };
      return { note: [note(banner, { isQuiet: !table.picture.outcome }), ...notes] };
    },
  };
};
