import { offers } from '../../config/controls.js';
import { tidyName } from '../../engine/player-name.js';
import { roomMessages } from './messages.js';
import type { Destination, Ticket } from '../../room/client/client.js';
import type { Refusal } from '../../room/client/link.js';
import { MODES } from '../../room/protocol.js';
import type { Change } from '../../session/changes.js';
import { Tier } from '../../session/scene.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import { note, type NoteOptions } from '../../view/note.js';
import type { ClosePanel, Feature, FeatureContext, Intent } from '../feature.js';
import type { RoomRequest } from '../services.js';
import { copyBoxStyles } from '../shared/copy-box.js';
import { enterRoom } from '../shared/requests.js';
import { invitationOf, roomIdIn } from './expected.js';
import { cover, decorate, summary } from './extras.js';
import type { RoomScene } from './scene.js';
import { RoomPanel, type Rooms } from './panel.js';
import { standingOf } from './players.js';
import { messageFor } from './refusals.js';
import { Stay } from './stay.js';
import { roomStyles } from './styles.js';
import { Tickets } from './tickets.js';

/** A longer id is cut, so that the server calls it unknown and not too large. */
const LONGEST_ID = 64;

/** To take a seat back, a tab counts this many more attempts than the other tab can have made. */
const LEAD = 1000;

/** Takes the player into rooms and out of them. */
class Together implements Feature, Rooms {
  readonly styles = [copyBoxStyles, roomStyles];
  readonly #context: FeatureContext;
  readonly #tickets: Tickets;
  /** The room that the player is in, which lasts until the next has given them a seat. */
  #stay: Stay | undefined;
  #next: { stay: Stay; arrival: Promise<RoomScene> } | undefined;
  #problem: keyof typeof roomMessages | undefined;
  /** The server whose tickets have been looked at, and the last invitation that was followed. */
  #lookedAt: string | null = null;
  #followed: string | undefined;
  /** The seat that another tab has taken, which the player may want back. */
  #lostSeat: Ticket | undefined;
  #isPageGone = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#tickets = new Tickets(context);
  }

  get game(): RoomScene | undefined {
    return this.#stay?.game;
  }

  get isEntering(): boolean {
    return this.#next !== undefined;
  }

  get problem(): string {
    return this.#problem ? this.#t(this.#problem) : '';
  }

  get name(): string {
    const { table, configuration } = this.#context;
    const { playerName } = configuration.saved;
    return table.config.playerName ?? (typeof playerName === 'string' ? tidyName(playerName) : '');
  }

  set name(name: string) {
    this.#context.configuration.saveSettings({ playerName: tidyName(name) });
  }

  get #t() {
    return this.#context.screen.words.language.translator(roomMessages);
  }

  panel(close: ClosePanel): RoomPanel {
    return new RoomPanel(this.#context, this, close);
  }

  async connect(to: RoomRequest, signal: AbortSignal): Promise<RoomScene> {
    const { table } = this.#context;
    signal.throwIfAborted();
    if (!table.config.server)
      throw this.#report('Rooms need the attribute "server", with a valid address.');
    if ('mode' in to) {
      if (!MODES.includes(to.mode))
        throw this.#report(`The modes are ${MODES.join(' and ')}; not "${String(to.mode)}".`);
      return this.#begin({ mode: to.mode, size: table.shown.setup }, signal);
    }
    const room = roomIdIn(String(to.room)).slice(0, LONGEST_ID);
    this.#followed = room;
    this.#returnToSeat();
    if (room && room === this.#next?.stay.client.ticket.room) return this.#next.arrival;
    const ticket = this.#lostSeat;
    if (room !== this.game?.state.id)
      return this.#begin(room === ticket?.room ? { ticket } : { room }, signal);
    this.#problem = undefined;
    this.#callOff();
    return this.game;
  }

  /** For the player. Resolves to whether they are in the room. A refusal shows as `problem`. */
  enter(to: RoomRequest): Promise<boolean> {
    return enterRoom(this.#context, to, 'player').then(Boolean, () => false);
  }

  async followInvitation(room: string): Promise<void> {
    await enterRoom(this.#context, { room }, 'player');
    if (this.game?.client.you.status !== 'playing') this.#context.run('together');
  }

  leave(): void {
    this.#context.table.close(Tier.live, 'player');
  }

  setReady(isReady: boolean): void {
    this.game?.client.setReady(isReady);
  }

  onChange({ type }: Change): void {
    const { table } = this.#context;
    const stays = () => [this.#stay, this.#next?.stay].flatMap((stay) => stay ?? []);
    if (type === 'move' || type === 'open') this.#problem = undefined;
    if (type === 'page-hide' || type === 'page-show') this.#isPageGone = type === 'page-hide';
    if (stays().some(({ server }) => server !== table.config.server)) this.leave();
    if (type === 'config') for (const { client } of stays()) client.rename(this.name);
    if (['connect', 'disconnect', 'page-hide', 'page-show'].includes(type)) {
      for (const stay of stays()) stay.setSuspended(this.#isPageGone || !table.isConnected);
      this.#keepTicket();
    }
    if (table.isConnected) this.#returnToSeat();
  }

  /** Adds how everyone stands to the report that the player has asked to hear. */
  intercept(command: Intent, proceed: () => void): boolean {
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
    return game && game === this.#context.table.shown
      ? decorate(game, this.#stay!.pointers!.cells, index)
      : undefined;
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { game, problem } = this;
    const room = this.#lostSeat?.room;
    const action: NoteOptions['action'] = room
      ? [this.#t('playHere'), () => void this.enter({ room })]
      : undefined;
    const notes = [problem && note(problem, { isProblem: true, action }), this.#connectionNote()];
    if (!game || game !== table.shown) return { note: notes };
    const showRoom = offers(table.config, 'together') ? () => this.#showRoom() : undefined;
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

  #showRoom(): void {
    const { table, run } = this.#context;
    if (offers(table.config, 'together')) run('together');
  }

  #returnToSeat(): void {
    const { table, number } = this.#context;
    if (table.config.server === this.#lookedAt || number === undefined) return;
    this.#lookedAt = table.config.server;
    const ticket = !this.#stay && !this.#next && this.#tickets.take();
    if (!ticket) return;
    this.#followed ??= ticket.room;
    table
      .open((signal) => this.#begin({ ticket }, signal), 'player', { tier: Tier.live })
      .catch(() => this.#stay ?? this.#tickets.forget());
  }

  /** Asks the server for a seat. The signal is that of the table's request. */
  #begin(to: Destination, signal: AbortSignal): Promise<RoomScene> {
    this.#callOff();
    this.#problem = this.#lostSeat = undefined;
    let stay!: Stay;
    const arrival = new Promise<RoomScene>((resolve, reject) => {
      stay = new Stay(this.#context, to, this.name, {
        onArrival: resolve,
        onOpen: () => {
          this.#stay = stay;
          this.#next = undefined;
          this.#keepTicket();
        },
        onClose: () => this.#end(stay),
        showRoom: () => this.#showRoom(),
        onEvent: ({ type }) => {
          if (type === 'no-board') this.#refuse(type, 'No board was found for the next round.');
          if (type === 'sent' || type === 'state') this.#problem = undefined;
          this.#keepTicket();
        },
        onRefusal: ({ reason, message }) => {
          const { ticket } = stay.client;
          reject(new Error(message));
          if (reason === 'replaced')
            this.#lostSeat = { ...ticket, attempt: ticket.attempt + LEAD, unanswered: [] };
          if (stay === this.#stay) this.leave();
          else this.#callOff();
          this.#refuse(reason, message);
        },
      });
      stay.ended.addEventListener('abort', () =>
        reject(new DOMException('The room is no longer wanted.', 'AbortError')),
      );
    });
    this.#next = { stay, arrival };
    signal.addEventListener('abort', () => stay === this.#next?.stay && this.#callOff());
    if (this.#isPageGone || !this.#context.table.isConnected) stay.setSuspended(true);
    else stay.client.connect();
    this.#context.screen.update();
    return arrival;
  }

  #end(stay: Stay): void {
    stay.end();
    if (stay !== this.#stay) return;
    this.#stay = undefined;
    this.#tickets.forget();
  }

  #callOff(): void {
    this.#next?.stay.end();
    this.#next = undefined;
    this.#context.screen.update();
  }

  #keepTicket(): void {
    const stay = this.#stay;
    if (stay) this.#tickets.keep(stay.client.ticket, stay.isSuspended);
  }

  #refuse(reason: Refusal['reason'], message: string): void {
    this.#problem = messageFor(reason);
    this.#context.screen.say(this.problem);
    this.#report(message);
  }

  #report(message: string): Error {
    this.#context.table.report({ code: 'room', message });
    return new Error(message);
  }
}

export default (context: FeatureContext) => new Together(context);
