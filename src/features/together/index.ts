import { offers } from '../../config/controls.js';
import { consume } from '../../input/grid-keys.js';
import type { RoomSettings } from '../../room/protocol.js';
import { Tier } from '../../session/scene.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { Services } from '../services.js';
import { copyBoxStyles } from '../shared/copy-box.js';
import { paragraph } from '../shared/fields.js';
import { enterRoom } from '../shared/requests.js';
import { decorateLive, decorateReplay } from './cells.js';
import type { RoomControls } from './controls.js';
import { Entrance } from './entrance.js';
import { invitationOf } from './expected.js';
import { roomExtras } from './extras.js';
import { createGivingUp } from './giving-up.js';
import type { KnownSeat } from './known-seats.js';
import { roomMessages } from './messages.js';
import { report } from './narrator.js';
import { connectionNote, invitationNote, problemNote } from './notes.js';
import { roomPanel } from './panel.js';
import type { RoomScene } from './scene.js';
import { checkSettings, modeChoice, OBJECTIONS } from './settings.js';
import { roomStyles } from './styles/index.js';
import { visitIn, type Visit } from './visit.js';
import { createWall } from './wall.js';

type Together = Feature &
  Services['together'] & {
    /** The room that the player is in. */
    current(): RoomScene | undefined;
  };

/** Playing with others in a room, and watching one. */
export default (context: FeatureContext): Together => {
  const { table, screen, host, run } = context;
  const controls: RoomControls = {
    offers: (control) => offers(table.config, control),
    showRoom: () => controls.offers('together') && run('together'),
    showChoice: () => run(controls.offers('levels') ? 'levels' : 'together'),
    askToGiveUp: () => givingUp.ask(entrance.room!),
    // A refusal shows as the entrance's problem.
    choose: (settings) => void configure(settings).catch(() => undefined),
    renderChoice: () => [modeChoice(entrance.room!), paragraph('notice', entrance.problemText)],
  };
  const entrance = new Entrance(context, controls);
  const givingUp = createGivingUp(context);
  const renderWall = createWall(context, entrance);
  /** An invitation that waits for the player to choose a seat. */
  let offered: Visit | undefined;

  async function configure(given: Partial<RoomSettings>): Promise<void> {
    const { room } = entrance;
    if (!room?.client.you) throw entrance.report('Only a player in a room can change it.');
    const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
    const settings = Object.fromEntries(entries);
    const mistake = checkSettings(settings);
    if (mistake) throw entrance.report(mistake);
    const outcome = await room.client.configure(settings);
    if (outcome === 'left' || outcome === 'overtaken')
      throw new DOMException(OBJECTIONS[outcome], 'AbortError');
    if (outcome) throw entrance.refuse(outcome, OBJECTIONS[outcome]);
  }

  function offerSeat(visit: Visit): void {
    offered = visit;
    const { name } = entrance.seatElsewhere(visit)!;
    screen.say(screen.translator(roomMessages)('seatOffer', { name }));
  }

  /** A newcomer gets the panel, where they can give their name. */
  function welcome(): void {
    const you = entrance.room?.client.you;
    if (you && !you.status) run('together');
  }

  function waitingInvitation(): unknown {
    // Without `links` the widget may not act on the page's address, so it asks the player first.
    const link = !table.config.links && controls.offers('together') && invitationOf(host);
    const visit = offered ?? (link && visitIn(link));
    const isFollowed = visit && !offered && (entrance.room || visit.room === entrance.followed);
    if (!visit || isFollowed || entrance.isEntering) return '';
    const follow = (seat?: KnownSeat) => void entrance.enter(visit, seat ?? null).then(welcome);
    return invitationNote(context, visit, entrance.seatElsewhere(visit), follow);
  }

  return {
    styles: [copyBoxStyles, ...roomStyles],
    configure,
    current: () => entrance.room,
    panel: (close) => roomPanel(context, entrance, close, offerSeat),

    connect(to, signal, by) {
      offered = undefined;
      return entrance.connect(to, signal, by);
    },

    async followInvitation(link) {
      const visit = visitIn(link);
      entrance.returnToSeat();
      if (entrance.seatElsewhere(visit)) return offerSeat(visit);
      await enterRoom(context, visit, 'player');
      welcome();
    },

    onChange({ type }) {
      const { room, stays } = entrance;
      if (type === 'move' || type === 'open') entrance.problem = undefined;
      if (stays.some(({ server }) => server !== table.config.server)) entrance.leave();
      // Nothing covers a room while its round is under way.
      if (room && room !== table.shown && !room.allows('watch')) table.close(Tier.study, 'player');
      if (type === 'config') for (const { client } of stays) client.rename(entrance.ownName);
      if (type === 'page-hide' || type === 'page-show') entrance.followPage(type === 'page-hide');
      if (type === 'connect' || type === 'disconnect') entrance.followPage();
      if (table.isConnected) entrance.returnToSeat();
    },

    takeKey(event) {
      const { room } = entrance;
      const isOnWall = room === table.shown && room.client.ticket.isFilling;
      if (!isOnWall || event.key !== 'Escape') return givingUp.takeKey(room, event);
      consume(event);
      entrance.setFilling(false);
      return true;
    },

    /** Adds how everyone stands to the report that the player has asked to hear. */
    intercept(intent, proceed) {
      const { room } = entrance;
      if (intent !== 'report' || !room) return false;
      proceed();
      report(screen, room);
      return true;
    },

    decorate(index) {
      const { room } = entrance;
      const { shown } = table;
      if (room === shown) return decorateLive(room, index);
      const result = room?.resultOf(shown.record);
      return result && decorateReplay(room!, result, index, shown.field.looks[index]);
    },

    render() {
      const { room } = entrance;
      const notes = [
        room && givingUp.render(room),
        problemNote(context, entrance),
        connectionNote(context, entrance),
        waitingInvitation(),
      ];
      const extras = room === table.shown ? roomExtras(room, notes.some(Boolean)) : {};
      // The wall says these things itself, since the surface may be out of sight.
      if (room?.isWatching) return { ...extras, aside: renderWall(room) };
      return { ...extras, note: [extras.note, notes] };
    },
  };
};
