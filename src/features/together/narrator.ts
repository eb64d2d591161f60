/* Reads out what a sighted player would notice in a room. */
import type { ClientEvent } from '../../room/client/client.js';
import type { MoveReport } from '../../room/protocol.js';
import type { FeatureScreen } from '../feature.js';
import { standingOf } from './players.js';
import type { RoomScene } from './scene.js';
import type { RoomStep } from './step.js';

export function narrate(
  screen: FeatureScreen,
  room: RoomScene,
  event: ClientEvent,
  step: RoomStep,
) {
  const { t, state, field } = room;
  const { before, now, isNewRound, hasBegun, hasEnded } = step;
  const news: string[] = [];
  if (now.isConnected !== before.isConnected)
    news.push(t(now.isConnected ? 'connectionBack' : 'connectionLost'));
  if (isNewRound && state.phase === 'countdown')
    news.push(t('startsIn', { count: room.secondsUntil(state.startsAt) }));
  if (event.type === 'move' && event.hits.length) news.push(describeHit(room, event));
  if (hasBegun && !hasEnded) news.push(t('go'), screen.placeOf(field.start));
  // A win or a loss is read out like that of any game.
  if (hasEnded && !hasBegun && step.wasGivenUp) news.push(room.verdict);

  if (now.seat !== before.seat && before.status === 'playing') screen.showMessage(t('seatLost'));
  else if (news.length) screen.say(...news);
  // Someone reading elsewhere on the page is not interrupted for what other players do.
  if (!screen.focused) return;
  for (const line of describeOthers(room, step)) screen.sayMore(line);
  if (now.phase === 'over' && before.phase !== 'over' && state.results.length > 1)
    screen.sayMore(t('roundOver'));
}

function describeHit(room: RoomScene, { seat, frozenUntil, lives }: MoveReport): string {
  const { mode, players } = room.state;
  if (mode === 'race') return room.t('frozen', { count: room.secondsUntil(frozenUntil) });
  const name = room.nameOf(players.find((player) => player.seat === seat)!);
  return `${room.t('mineHit', { name })} ${room.t('lives', { count: lives })}`;
}

/** What the others have done, beside their moves. */
function describeOthers(room: RoomScene, { before, now }: RoomStep): string[] {
  const { t } = room;
  const lines = before.players
    .filter(({ seat }) => !now.players.some((player) => player.seat === seat))
    .map((player) => t('playerLeft', { name: room.nameOf(player) }));
  for (const player of now.players) {
    const was = before.players.find(({ seat }) => seat === player.seat);
    const name = room.nameOf(player);
    if (player.seat === now.seat) continue;
    if (!was) lines.push(t('playerJoined', { name }));
    else if (player.isReady && !was.isReady) lines.push(`${name}: ${standingOf(room, player)}`);
    else if (player.place && !was.place && room.state.mode === 'race') {
      const time = room.words.time(player.elapsedMs!);
      lines.push(`${name}: ${t('placed', { place: player.place, time })}`);
    }
  }
  return lines;
}
