import { offers } from '../../config/controls.js';
import { tidyName } from '../../engine/player-name.js';
import type { Destination, Ticket } from '../../room/client/client.js';
import type { Refusal } from '../../room/client/link.js';
import { MODES } from '../../room/protocol.js';
import { Tier } from '../../session/scene.js';
import { note, type NoteOptions } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { RoomRequest, Services } from '../services.js';
import { copyBoxStyles } from '../shared/copy-box.js';
import { enterRoom, roomNotWanted } from '../shared/requests.js';
import { invitationOf, roomIdIn } from './expected.js';
import { decorate, roomExtras } from './extras.js';
import { roomMessages } from './messages.js';
import { roomPanel } from './panel.js';
import { standingOf } from './players.js';
import { messageFor } from './refusals.js';
import type { RoomScene } from './scene.js';
import { Stay } from './stay.js';
import { roomStyles } from './styles.js';
import { createTickets } from './tickets.js';

/** A longer room id is cut, so that the server refuses it as unknown and not as too large. */
const LONGEST_ID = 64;

/** To take a seat back, a tab counts this many more attempts than the other tab can have made. */
const LEAD = 1000;

type Together = Feature &
  Services['together'] & {
    /** The room that the player is in. */
    current(): RoomScene | undefined;
    setReady(isReady: boolean): void;
  };

/** Takes the player into rooms and out of them. */
export default (context: FeatureContext): Together => {
  const { table, configuration, screen, host, run } = context;
  const t = screen.translator(roomMessages);
  const tickets = createTickets(context);
  /** The player's stay in a room, which lasts until the next room has given them a seat. */
  let present: Stay | undefined;
  let next: { stay: Stay; arrival: Promise<RoomScene> } | undefined;
  let problem: keyof typeof roomMessages | undefined;
  /** The server for which storage was last searched for a ticket. */
  let searchedServer: string | null = null;
  /** The id of the room that was last asked for, whose invitation is no longer shown. */
  let followed: string | undefined;
  /** The seat that another tab has taken, which the player may want back. */
  let lostSeat: Ticket | undefined;
  let isPageGone = false;

  const current = () => present?.room;
  const isEntering = () => next !== undefined;
  const isOutOfPage = () => isPageGone || !table.isConnected;
  const problemText = () => (problem ? t(problem) : '');
  const leave = () => table.close(Tier.live, 'player');
  const showRoom = () => offers(table.config, 'together') && run('together');
  /** Resolves to whether the player is in the room. A refusal shows as `problem`. */
  const enter = (to: RoomRequest) => enterRoom(context, to, 'player').then(Boolean, () => false);

  function ownName(): string {
    const { playerName } = configuration.saved;
    return table.config.playerName ?? (typeof playerName === 'string' ? tidyName(playerName) : '');
  }

  async function connect(to: RoomRequest, signal: AbortSignal): Promise<RoomScene> {
    if (signal.aborted) throw roomNotWanted();
    if (!table.config.server)
      throw report('Rooms need the attribute "server", with a valid address.');
    if ('mode' in to) {
      if (!MODES.includes(to.mode))
        throw report(`The modes are ${MODES.join(' and ')}; not "${String(to.mode)}".`);
      return askForSeat({ mode: to.mode, size: table.shown.setup }, signal);
    }
    const id = roomIdIn(String(to.room)).slice(0, LONGEST_ID);
    followed = id;
    returnToSeat();
    if (id && id === next?.stay.client.ticket.room) return next.arrival;
    const room = current();
    if (id !== room?.state.id)
      return askForSeat(id === lostSeat?.room ? { ticket: lostSeat } : { room: id }, signal);
    problem = undefined;
    callOff();
    return room;
  }

  async function followInvitation(id: string): Promise<void> {
    await enterRoom(context, { room: id }, 'player');
    if (current()?.client.you.status !== 'playing') run('together');
  }

  function returnToSeat(): void {
    if (table.config.server === searchedServer || context.number() === undefined) return;
    searchedServer = table.config.server;
    const ticket = !present && !next && tickets.take();
    if (!ticket) return;
    followed ??= ticket.room;
    table
      .open((signal) => askForSeat({ ticket }, signal), 'player', { tier: Tier.live })
      .catch(() => present ?? tickets.forget());
  }

  /** The signal is that of the table's request for the room. */
  function askForSeat(to: Destination, signal: AbortSignal): Promise<RoomScene> {
    callOff();
    problem = lostSeat = undefined;
    let stay!: Stay;
    const arrival = new Promise<RoomScene>((resolve, reject) => {
      stay = new Stay(context, to, ownName(), {
        showRoom,
        onArrival: resolve,
        onOpen() {
          present = stay;
          next = undefined;
          keepTicket();
        },
        onClose() {
          stay.end();
          if (stay !== present) return;
          present = undefined;
          tickets.forget();
        },
        onEvent({ type }) {
          if (type === 'no-board') refuse(type, 'No board was found for the next round.');
          if (type === 'sent' || type === 'state') problem = undefined;
          keepTicket();
        },
        onRefusal({ reason, message }) {
          const { ticket } = stay.client;
          reject(new Error(message));
          if (reason === 'replaced')
            lostSeat = { ...ticket, attempt: ticket.attempt + LEAD, unanswered: [] };
          if (stay === present) leave();
          else callOff();
          refuse(reason, message);
        },
      });
      stay.ended.addEventListener('abort', () => reject(roomNotWanted()));
    });
    next = { stay, arrival };
    signal.addEventListener('abort', () => stay === next?.stay && callOff());
    if (isOutOfPage()) stay.setSuspended(true);
    else stay.client.connect();
    screen.update();
    return arrival;
  }

  function callOff(): void {
    next?.stay.end();
    next = undefined;
    screen.update();
  }

  function keepTicket(): void {
    if (present) tickets.keep(present.client.ticket, present.isSuspended);
  }

  function refuse(reason: Refusal['reason'], message: string): void {
    problem = messageFor(reason);
    screen.say(t(problem));
    report(message);
  }

  function report(message: string): Error {
    table.report({ code: 'room', message });
    return new Error(message);
  }

  function problemNote(): unknown {
    const id = lostSeat?.room;
    const action: NoteOptions['action'] = id
      ? [t('playHere'), () => void enter({ room: id })]
      : undefined;
    return problem ? note(t(problem), { isProblem: true, action }) : '';
  }

  function connectionNote(): unknown {
    if (next) return note(t('connecting'), { action: [screen.words.t('cancel'), callOff] });
    if (present?.client.isConnected) return present.isJustBack ? note(t('connectionBack')) : '';
    if (present)
      return note(t('connectionLost'), { isProblem: true, action: [t('leaveRoom'), leave] });
    // Without `links` the widget may not act on the page's address, so it asks the player first.
    const id = invitationOf(host);
    if (!id || id === followed || table.config.links || !offers(table.config, 'together'))
      return '';
    const join = () => void followInvitation(id).catch(() => undefined);
    return note(t('invited'), { action: [t('join'), join], isUrgent: true });
  }

  return {
    styles: [copyBoxStyles, roomStyles],
    connect,
    followInvitation,
    setReady: (isReady) => present?.client.setReady(isReady),
    current,

    panel(close) {
      const rooms = { firstName: ownName(), current, isEntering, problemText, enter, leave };
      return roomPanel(context, rooms, close);
    },

    onChange({ type }) {
      const stays = () => [present, next?.stay].flatMap((stay) => stay ?? []);
      if (type === 'move' || type === 'open') problem = undefined;
      if (type === 'page-hide' || type === 'page-show') isPageGone = type === 'page-hide';
      if (stays().some(({ server }) => server !== table.config.server)) leave();
      // Nothing covers a room before its round is over.
      if (present && present.room !== table.shown && !present.room!.allows('watch'))
        table.close(Tier.study, 'player');
      if (type === 'config') for (const { client } of stays()) client.rename(ownName());
      if (['connect', 'disconnect', 'page-hide', 'page-show'].includes(type)) {
        for (const stay of stays()) stay.setSuspended(isOutOfPage());
        keepTicket();
      }
      if (table.isConnected) returnToSeat();
    },

    /** Adds how everyone stands to the report that the player has asked to hear. */
    intercept(intent, proceed) {
      const room = current();
      if (intent !== 'report' || !room) return false;
      proceed();
      if (room.state.mode === 'coop')
        screen.sayMore(t('lives', { count: room.field.condition.lives }));
      for (const player of room.state.players)
        screen.sayMore(`${room.nameOf(player)} ${standingOf(room, player)}`);
      return true;
    },

    decorate(index) {
      const room = current();
      return room === table.shown ? decorate(room, index) : undefined;
    },

    render() {
      const room = current();
      const notes = [problemNote(), connectionNote()];
      if (room !== table.shown) return { note: [undefined, notes] };
      const onShow = offers(table.config, 'together') ? showRoom : undefined;
      const extras = roomExtras(room, onShow);
      return { ...extras, note: [extras.note, notes] };
    },
  };
};
