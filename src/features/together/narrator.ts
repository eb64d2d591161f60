import { isOpen } from '../../engine/cell.js';
import { NO_CELL } from '../../engine/grid.js';
import type { Happening } from '../../room/client/client.js';
import type { MoveReport, PlayerState } from '../../room/protocol.js';
import type { FeatureContext } from '../feature.js';
import type { RoomGame } from './game.js';
import { standingOf } from './players.js';

type Context = Pick<FeatureContext, 'table' | 'screen'>;

/** Passes what happens in a room on to the table, and reads out what a sighted player would notice. */
export class Narrator {
  readonly #context: Context;
  readonly #game: RoomGame;
  /** How things stood before the latest happening. */
  #before;

  constructor(context: Context, game: RoomGame) {
    this.#context = context;
    this.#game = game;
    this.#before = this.#standing();
  }

  tell(happening: Happening): void {
    const { table, screen } = this.#context;
    const game = this.#game;
    const { t } = game;
    const before = this.#before;
    const now = (this.#before = this.#standing());
    const isNewRound = now.round !== before.round;
    const hasBegun = now.status !== 'preparing' && (isNewRound || before.status === 'preparing');
    const hasEnded = game.field.isOver && (hasBegun || before.status === 'playing');

    const news: string[] = [];
    if (now.isConnected !== before.isConnected)
      news.push(t(now.isConnected ? 'connectionBack' : 'connectionLost'));
    if (isNewRound && game.state.phase === 'countdown') {
      news.push(t('startsIn', { count: game.secondsUntil(game.state.startsAt) }));
    }
    if (happening.type === 'move' && happening.hits.length) news.push(this.#hit(happening));
    if (hasBegun && !hasEnded)
      news.push(t('go'), screen.words.position(game.field, game.field.start));

    table.changes.batch(() => {
      if (isNewRound) table.dismiss();
      if (game.refreshInfo()) table.changes.tell({ type: 'room' });
      if (hasBegun) this.#begin();
      else if (happening.type === 'move') this.#answer(happening);
      // An end that came while the connection was lost. To give up is no loss.
      else if (hasEnded && (now.status === 'won' || game.field.hit !== NO_CELL)) table.conclude();
      else if (hasEnded) news.push(game.verdict);
      table.changes.tell({ type: 'update' });
    });

    if (now.seat !== before.seat && before.status === 'playing') screen.tell(t('seatLost'));
    else if (news.length) screen.say(...news);
    // Someone reading elsewhere on the page is not interrupted for these.
    if (!screen.focused) return;
    for (const line of this.#comings(before.players, now.players)) screen.sayMore(line);
    if (now.isOver && !before.isOver && game.state.results.length > 1)
      screen.sayMore(t('roundOver'));
  }

  #standing() {
    const { state, status, client } = this.#game;
    const { round, players, phase, seat } = state;
    return {
      round,
      seat,
      players,
      status,
      isOver: phase === 'over',
      isConnected: client.isConnected,
    };
  }

  #begin(): void {
    const { table, screen } = this.#context;
    const { field, state } = this.#game;
    // Whoever comes back to a round that was given up has nothing to begin.
    if (field.status === 'lost' && field.hit === NO_CELL && state.phase === 'over') return;
    const changed = [...field.looks.keys()].filter((cell) => isOpen(field.looks[cell]));
    screen.pointAt(field.start);
    table.answer(this.#game, {
      action: 'reveal',
      index: field.start,
      changed,
      opened: changed.length,
      isFirst: true,
    });
  }

  #answer({ seat, action, cell, changes }: MoveReport): void {
    this.#context.table.answer(this.#game, {
      action,
      index: cell,
      changed: changes.map(([each]) => each),
      opened: changes.filter(([, look]) => isOpen(look)).length,
      isFirst: false,
      isOthers: seat !== this.#game.state.seat,
    });
  }

  #hit({ seat, frozenUntil, lives }: MoveReport): string {
    const game = this.#game;
    const { mode, players } = game.state;
    if (mode === 'race') return game.t('frozen', { count: game.secondsUntil(frozenUntil) });
    const name = game.nameOf(players.find((player) => player.seat === seat)!);
    return `${game.t('mineHit', { name })} ${game.t('lives', { count: lives })}`;
  }

  /** What the others have done, beside their moves. */
  #comings(before: PlayerState[], now: PlayerState[]): string[] {
    const game = this.#game;
    const { t } = game;
    const lines = before
      .filter(({ seat }) => !now.some((player) => player.seat === seat))
      .map((player) => t('playerLeft', { name: game.nameOf(player) }));
    for (const player of now) {
      const was = before.find(({ seat }) => seat === player.seat);
      const name = game.nameOf(player);
      if (player.seat === game.state.seat) continue;
      if (!was) lines.push(t('playerJoined', { name }));
      else if (player.isReady && !was.isReady)
        lines.push(`${name}: ${standingOf(game, this.#context.screen.words, player)}`);
      else if (player.place && !was.place && game.state.mode === 'race') {
        const time = this.#context.screen.words.time(player.elapsedMs!);
        lines.push(`${name}: ${t('placed', { place: player.place, time })}`);
      }
    }
    return lines;
  }
}
