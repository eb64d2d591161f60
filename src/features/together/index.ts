import { offers } from '../../config/controls.js';
import { tidyName } from '../../engine/player-name.js';
import { roomMessages } from '../../i18n/en/room.js';
import type { Destination, Ticket } from '../../room/client/client.js';
import type { Refusal } from '../../room/client/link.js';
import { MODES, type RoomMode } from '../../room/protocol.js';
import type { Change } from '../../session/changes.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import { note, type NoteOptions } from '../../view/note.js';
import type { Feature, FeatureContext, Wish } from '../feature.js';
import { copyBoxStyles } from '../shared/copy-box.js';
import { invitationOf, roomIdIn } from './expected.js';
import { cover, decorate, summary } from './extras.js';
import type { RoomGame } from './game.js';
import { RoomPanel, type Rooms } from './panel.js';
import { standingOf } from './players.js';
import { messageFor } from './refusals.js';
import { Stay } from './stay.js';
import { roomStyles } from './styles.js';
import { Tickets } from './tickets.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'host' | 'replay' | 'openPanel'>;

/** Longer text is no id, and would be refused only for its size. */
const LONGEST_ID = 64;

/** Puts a connection ahead of all that the other tab can have made. */
const LEAD = 1000;

/** Takes the player into rooms and out of them. */
class Together implements Feature, Rooms {
  readonly styles = [copyBoxStyles, roomStyles];
  readonly #context: Context;
  readonly #tickets: Tickets;
  /** The room that the player is in, which lasts until the next has given them a seat. */
  #stay: Stay | undefined;
  #next: { stay: Stay; arrival: Promise<string> } | undefined;
  #problem: keyof typeof roomMessages | undefined;
  /** The server whose tickets have been looked at, and the last invitation that was followed. */
  #lookedAt: string | null = null;
  #followed: string | undefined;
  /** The seat that another tab has taken, which the player may want back. */
  #lostSeat: Ticket | undefined;
  #isPageGone = false;

  constructor(context: Context) {
    this.#context = context;
    this.#tickets = new Tickets(context.host);
  }

  get game(): RoomGame | undefined {
    return this.#stay?.game;
  }

  get isEntering(): boolean {
    return this.#next !== undefined;
  }

  get problem(): string {
    return this.#problem ? this.#t(this.#problem) : '';
  }

  get name(): string {
    const { config, configuration } = this.#context.table;
    const { playerName } = configuration.saved;
    return config.playerName ?? (typeof playerName === 'string' ? tidyName(playerName) : '');
  }

  set name(name: string) {
    this.#context.table.configuration.saveSettings({ playerName: tidyName(name) });
  }

  get #t() {
    return this.#context.screen.words.language.translator(roomMessages);
  }

  run(): void {
    this.#context.openPanel('together', (close) => new RoomPanel(this.#context, this, close));
  }

  /** Resolves to the room's id. A refusal is told and reported, and rejects. */
  async enter(to: { mode: RoomMode } | { room: string }): Promise<string> {
    const { table } = this.#context;
    if (!table.config.server)
      throw this.#report('Rooms need the attribute "server", with a valid address.');
    if ('mode' in to) {
      if (!MODES.includes(to.mode))
        throw this.#report(`The modes are ${MODES.join(' and ')}; not "${String(to.mode)}".`);
      return this.#begin({ mode: to.mode, size: table.shown.setup });
    }
    const room = roomIdIn(String(to.room)).slice(0, LONGEST_ID);
    this.#followed = room;
    this.#returnToSeat();
    if (room && room === this.#next?.stay.client.ticket.room) return this.#next.arrival;
    if (room !== this.game?.state.id)
      return this.#begin(room === this.#lostSeat?.room ? { ticket: this.#lostSeat } : { room });
    this.#problem = undefined;
    this.#callOff();
    return room;
  }

  async followInvitation(room: string): Promise<void> {
    await this.enter({ room });
    if (this.game?.client.you.status !== 'playing') this.run();
  }

  leave(): void {
    this.#callOff();
    this.#tickets.forget();
    this.#stay?.end();
    this.#stay = undefined;
    this.#context.table.setRemote(null);
  }

  setReady(isReady: boolean): void {
    this.game?.client.setReady(isReady);
  }

  onChange({ type }: Change): void {
    const { table } = this.#context;
    const stays = () => [this.#stay, this.#next?.stay].flatMap((stay) => stay ?? []);
    if (type === 'move' || type === 'open') this.#problem = undefined;
    if (type === 'page-hide' || type === 'page-show') this.#isPageGone = type === 'page-hide';
    // Another game has taken the table, or the host has named another server.
    const isOusted = this.#stay && table.remote !== this.game;
    if (isOusted || stays().some(({ server }) => server !== table.config.server)) this.leave();
    if (type === 'config') for (const { client } of stays()) client.rename(this.name);
    if (['connect', 'disconnect', 'page-hide', 'page-show'].includes(type)) {
      for (const stay of stays()) stay.setSuspended(this.#isPageGone || !table.isConnected);
      this.#keepTicket();
    }
    if (table.isConnected) this.#returnToSeat();
  }

  /** The report on the game goes on to the others. */
  intercept(command: Wish, proceed: () => void): boolean {
    const { game } = this;
    const { screen } = this.#context;
    if (command !== 'report' || !game) return false;
    proceed();
    if (game.state.mode === 'coop')
      screen.sayMore(game.t('lives', { count: game.field.condition.lives }));
    for (const player of game.state.players) {
      screen.sayMore(`${game.nameOf(player)} ${standingOf(game, screen.words, player)}`);
    }
    return true;
  }

  decorate(index: number): Decoration | undefined {
    const { game } = this;
    return game === this.#context.table.shown
      ? decorate(game, this.#stay!.pointers!.cells, index)
      : undefined;
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { game, problem } = this;
    const room = this.#lostSeat?.room;
    const action: NoteOptions['action'] = room
      ? [this.#t('playHere'), () => void this.enter({ room }).catch(() => undefined)]
      : undefined;
    const notes = [problem && note(problem, { isProblem: true, action }), this.#connectionNote()];
    if (game !== table.shown) return { note: notes };
    const showRoom = offers(table.config, 'together') ? () => this.run() : undefined;
    return {
      note: notes,
      cover: cover(game, showRoom),
      summary: summary(game, screen.words, showRoom),
    };
  }

  #connectionNote(): unknown {
    const { table, screen, host } = this.#context;
    const t = this.#t;
    const leave = () => this.leave();
    if (this.#next)
      return note(t('connecting'), { action: [screen.words.t('cancel'), () => this.#callOff()] });
    if (this.game) {
      if (this.game.client.isConnected)
        return this.#stay!.isJustBack ? note(t('connectionBack')) : '';
      return note(t('connectionLost'), { isProblem: true, action: [t('leaveRoom'), leave] });
    }
    // Without `links` the address is the page's, so the player is asked.
    const room = invitationOf(host);
    if (!room || room === this.#followed || table.config.links || !offers(table.config, 'together'))
      return '';
    const join = () => void this.followInvitation(room).catch(() => undefined);
    return note(t('invited'), { action: [t('join'), join], isUrgent: true });
  }

  #returnToSeat(): void {
    const { config } = this.#context.table;
    if (config.server === this.#lookedAt) return;
    this.#lookedAt = config.server;
    const ticket = !this.#stay && !this.#next && this.#tickets.take(config);
    if (!ticket) return;
    this.#followed ??= ticket.room;
    this.#begin({ ticket }).catch(() => this.#stay ?? this.#tickets.forget());
  }

  #begin(to: Destination): Promise<string> {
    this.#callOff();
    this.#problem = this.#lostSeat = undefined;
    let stay!: Stay;
    const arrival = new Promise<string>((resolve, reject) => {
      stay = new Stay(this.#context, to, this.name, {
        onArrival: (game) => {
          resolve(game.state.id);
          this.#arrive(stay, game);
        },
        onHappening: ({ type }) => {
          if (type === 'no-board')
            this.#tell({ reason: type, message: 'No board was found for the next round.' });
          if (type === 'sent' || type === 'state') this.#problem = undefined;
          this.#keepTicket();
        },
        onRefusal: (refusal) => {
          const { table } = this.#context;
          table.changes.batch(() => {
            reject(this.#tell(refusal));
            const { ticket } = stay.client;
            if (refusal.reason === 'replaced')
              this.#lostSeat = { ...ticket, attempt: ticket.attempt + LEAD, unanswered: [] };
            if (stay === this.#stay) this.leave();
            else this.#callOff();
          });
        },
      });
      stay.ended.addEventListener('abort', () =>
        reject(new DOMException('The room is no longer wanted.', 'AbortError')),
      );
    });
    this.#next = { stay, arrival };
    if (this.#isPageGone || !this.#context.table.isConnected) stay.setSuspended(true);
    else stay.client.connect();
    this.#context.screen.update();
    return arrival;
  }

  #arrive(stay: Stay, game: RoomGame): void {
    const { table, screen } = this.#context;
    this.#stay?.end();
    this.#stay = stay;
    this.#next = undefined;
    if (game.status === 'playing') screen.pointAt(game.field.start);
    table.setRemote(game);
  }

  #callOff(): void {
    this.#next?.stay.end();
    this.#next = undefined;
    this.#context.screen.update();
  }

  #keepTicket(): void {
    const stay = this.#stay;
    if (stay) this.#tickets.keep(this.#context.table.config, stay.client.ticket, stay.isSuspended);
  }

  #tell({ reason, message }: Refusal): Error {
    this.#problem = messageFor(reason);
    this.#context.screen.say(this.problem);
    return this.#report(message);
  }

  #report(message: string): Error {
    this.#context.table.report({ code: 'room', message });
    return new Error(message);
  }
}

export default (context: Context) => new Together(context);
