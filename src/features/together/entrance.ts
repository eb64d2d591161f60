import { tidyName } from '../../engine/player-name.js';
import type { Destination } from '../../room/client/client.js';
import { takeOver } from '../../room/client/ticket.js';
import { Tier } from '../../session/scene.js';
import type { FeatureContext } from '../feature.js';
import type { RoomRequest } from '../services.js';
import { enterRoom, roomNotWanted } from '../shared/requests.js';
import type { RoomControls } from './controls.js';
import { findSeat, forgetSeat, rememberSeat, type KnownSeat } from './known-seats.js';
import { roomMessages } from './messages.js';
import { mayPass, messageFor, type Trouble } from './refusals.js';
import type { RoomScene } from './scene.js';
import { checkSettings } from './settings.js';
import { Stay } from './stay.js';
import { createTickets } from './tickets.js';
import { visitIn, type Visit } from './visit.js';

type OwnSeat = Pick<KnownSeat, 'room' | 'secret'>;

/** Takes the player into rooms and out of them. */
export class Entrance {
  /** The player's stay in a room, which lasts until the next room has given them a seat. */
  present: Stay | undefined;
  /** What last went wrong, and what the player had asked for if that can be tried again. */
  problem: { reason: Trouble; request?: RoomRequest | undefined } | undefined;
  /** The id of the room that was last asked for, whose invitation is no longer shown. */
  followed: string | undefined;

  readonly #context: FeatureContext;
  readonly #controls: RoomControls;
  readonly #tickets;
  #next: { stay: Stay; arrival: Promise<RoomScene> } | undefined;
  /** The server for which storage was last searched for a ticket. */
  #searchedServer: string | null = null;
  /** A seat that another tab holds, which the next request for its room takes over. */
  #wantedSeat: OwnSeat | undefined;
  /** The seat that was last put among the browser's known ones, as JSON. */
  #remembered = '';
  #isPageGone = false;

  constructor(context: FeatureContext, controls: RoomControls) {
    this.#context = context;
    this.#controls = controls;
    this.#tickets = createTickets(context);
  }

  get room(): RoomScene | undefined {
    return this.present?.room;
  }

  get isEntering(): boolean {
    return this.#next !== undefined;
  }

  get stays(): Stay[] {
    return [this.present, this.#next?.stay].flatMap((stay) => stay ?? []);
  }

  get ownName(): string {
    const { table, configuration } = this.#context;
    const { playerName } = configuration.saved;
    return table.config.playerName ?? (typeof playerName === 'string' ? tidyName(playerName) : '');
  }

  get problemText(): string {
    const t = this.#context.screen.translator(roomMessages);
    return this.problem ? t(messageFor(this.problem.reason)) : '';
  }

  /** The seat that another tab of this browser has in a room, or had when it was closed. */
  seatElsewhere({ room, watch }: Visit): KnownSeat | undefined {
    const { table, configuration } = this.#context;
    const isHere = this.stays.some(({ client }) => client.ticket.room === room);
    return watch || isHere ? undefined : findSeat(configuration.store, room, table.config.server);
  }

  /** Resolves to whether the player is in the room. A refusal shows as `problem`. A `null` seat is a new one. */
  enter(to: RoomRequest, seat: OwnSeat | null = this.#wantedSeat ?? null): Promise<boolean> {
    this.#wantedSeat = seat ?? undefined;
    return enterRoom(this.#context, to, 'player').then(Boolean, () => false);
  }

  leave(): void {
    this.#context.table.close(Tier.live, 'player');
  }

  /** The signal is that of the table's request for the room. */
  async connect(to: RoomRequest, signal: AbortSignal, by: 'host' | 'player'): Promise<RoomScene> {
    const { table } = this.#context;
    if (signal.aborted) throw roomNotWanted();
    if (!table.config.server)
      throw this.report('Rooms need the attribute "server", with a valid address.');
    if ('mode' in to) {
      const mistake = checkSettings({ mode: String(to.mode) });
      if (mistake) throw this.report(mistake);
      const { rows, cols, mines } = table.shown.setup;
      return this.#ask({ settings: { mode: to.mode, rows, cols, mines } }, signal);
    }
    const visit = visitIn(String(to.room), to.watch);
    const isThere = ({ client: { ticket } }: Stay) =>
      ticket.room === visit.room && !ticket.isWatching === !visit.watch;
    this.followed = visit.room;
    this.returnToSeat();
    if (visit.room && this.#next && isThere(this.#next.stay)) return this.#next.arrival;
    if (!this.present || !isThere(this.present)) {
      const seat = !visit.watch && this.#wantedSeat?.room === visit.room && this.#wantedSeat;
      const arrival = this.#ask(seat ? { ticket: takeOver(seat) } : visit, signal);
      // A script's watcher stays in its place in the page.
      if (this.#next && visit.watch) this.#next.stay.client.ticket.isFilling = by === 'player';
      return arrival;
    }
    this.problem = undefined;
    this.callOff();
    return this.room!;
  }

  /** Goes back to the room that the tab was in before a reload. */
  returnToSeat(): void {
    const { table, number } = this.#context;
    if (table.config.server === this.#searchedServer || number() === undefined) return;
    this.#searchedServer = table.config.server;
    const ticket = !this.stays.length && this.#tickets.take();
    if (!ticket) return;
    this.followed ??= ticket.room;
    table
      .open((signal) => this.#ask({ ticket }, signal), 'player', { tier: Tier.live })
      .catch(() => this.present ?? this.#tickets.forget());
  }

  callOff(): void {
    this.#next = void this.#next?.stay.end();
    this.#context.screen.update();
  }

  setFilling(isOn: boolean): void {
    if (this.present) this.present.client.ticket.isFilling = isOn;
    this.#keepTicket();
    this.#context.screen.update();
  }

  /** Call when the widget or its page has come or gone. */
  followPage(isPageGone = this.#isPageGone): void {
    this.#isPageGone = isPageGone;
    // Without a ticket nobody could come back to the seat, so it is given up while there is a connection.
    if (isPageGone && this.present && !this.#keepTicket()) this.leave();
    for (const stay of this.stays) stay.setSuspended(this.#isOutOfPage);
    this.#keepTicket();
  }

  /** Shows the player what went wrong, and reports it to the host. */
  refuse(reason: Trouble, message: string, request?: RoomRequest): Error {
    this.problem = { reason, request };
    this.#context.screen.say(this.problemText);
    return this.report(message);
  }

  report(message: string): Error {
    this.#context.table.report({ code: 'room', message });
    return new Error(message);
  }

  get #isOutOfPage(): boolean {
    return this.#isPageGone || !this.#context.table.isConnected;
  }

  #ask(to: Destination, signal: AbortSignal): Promise<RoomScene> {
    const { screen, configuration } = this.#context;
    this.callOff();
    this.problem = this.#wantedSeat = undefined;
    let stay!: Stay;
    const arrival = new Promise<RoomScene>((resolve, reject) => {
      stay = new Stay(this.#context, to, this.ownName, {
        controls: this.#controls,
        onArrival: resolve,
        onOpen: () => {
          this.present = stay;
          this.#next = undefined;
          this.#keepTicket();
        },
        onClose: () => {
          const { secret } = stay.client.ticket;
          stay.end();
          if (secret !== this.#wantedSeat?.secret) forgetSeat(configuration.store, secret);
          if (stay !== this.present) return;
          this.present = undefined;
          this.#tickets.forget();
        },
        onEvent: ({ type }) => {
          if (type === 'no-board') this.refuse(type, 'No board was found for the next round.');
          if (type === 'sent' || type === 'state') this.problem = undefined;
          this.#keepTicket();
        },
        onRefusal: ({ reason, message }) => {
          const { room, secret, isWatching = false } = stay.client.ticket;
          reject(new Error(message));
          if (reason === 'replaced' || ('ticket' in to && mayPass(reason)))
            this.#wantedSeat = { room, secret };
          if (reason === 'unknown-room') forgetSeat(configuration.store, secret);
          if (reason === 'stopped' && stay.room?.state.phase === 'over') {
            // The players may have been let finish just now, so their results stay on screen.
            this.#tickets.forget();
            screen.sayMore(stay.room.connectionLine);
            return void this.report(message);
          }
          if (stay === this.present) this.leave();
          else this.callOff();
          const isNew = !room && 'settings' in to;
          this.refuse(reason, message, isNew ? to.settings : { room, watch: isWatching });
        },
      });
      stay.ended.addEventListener('abort', () => reject(roomNotWanted()));
    });
    this.#next = { stay, arrival };
    signal.addEventListener('abort', () => stay === this.#next?.stay && this.callOff());
    if (this.#isOutOfPage) stay.setSuspended(true);
    else stay.client.connect();
    screen.update();
    return arrival;
  }

  /** Returns whether a reload would find the ticket. */
  #keepTicket(): boolean {
    if (!this.present || this.present.client.hasEnded) return false;
    const { client, server, room, isSuspended } = this.present;
    const { ticket, you } = client;
    const seat = you && {
      room: ticket.room,
      server,
      secret: ticket.secret,
      name: room!.nameOf(you),
    };
    if (seat && JSON.stringify(seat) !== this.#remembered) {
      this.#remembered = JSON.stringify(seat);
      rememberSeat(this.#context.configuration.store, seat);
    }
    return this.#tickets.keep(ticket, isSuspended);
  }
}
