/* Reads out what a sighted player would notice in a room. */
import type { ClientEvent } from '../../room/client/client.js';
import type { PlayerState } from '../../room/protocol.js';
import type { FeatureScreen } from '../feature.js';
import { waitingLine } from './actions.js';
import { outcomeLine } from './card.js';
import { teamQuestion } from './giving-up.js';
import { standingOf, standings } from './player-list.js';
import type { RoomScene } from './scene.js';
import { changeLine } from './settings.js';
import type { RoomStep } from './step.js';

/** In a larger race, rivals' hits and places would drown the player's own moves. */
const FEW = 8;

export function narrate(
  screen: FeatureScreen,
  room: RoomScene,
  event: ClientEvent,
  step: RoomStep,
) {
  const { t, state, field, client } = room;
  const { before, now, isNewRound, hasBegun, hasEnded } = step;
  const news: string[] = [];
  if (now.isConnected !== before.isConnected)
    news.push(now.isConnected ? t('connectionBack') : room.connectionLine);
  if (event.type === 'sent' && now.isReady !== before.isReady && !client.isUnderWay)
    news.push(t(now.isReady ? 'ready' : 'notReady'), now.isReady ? waitingLine(room) : '');
  if (event.type === 'closing') news.push(t('roomClosing'));
  if (now.notice && now.notice.n !== before.notice?.n) news.push(changeLine(room));
  if (state.phase === 'countdown' && (isNewRound || step.hasJoined)) {
    news.push(t('startsIn', { count: room.secondsUntil(state.startsAt) }));
    if (client.you && !client.you.status) news.push(waitingLine(room));
  }
  if (event.type === 'move' && event.hits.length) news.push(describeHit(room));
  if (hasBegun && !hasEnded) news.push(t('go'), screen.placeOf(field.start));
  if (now.voters > before.voters || (now.endsAt && !before.endsAt)) news.push(teamQuestion(room));
  else if (before.voters && !now.voters && now.status === 'playing') news.push(t('keepPlaying'));
  // A win or a loss is read out like that of any game.
  if (hasEnded && !hasBegun && step.wasGivenUp) news.push(room.verdict);

  const isBack = now.isConnected && !before.isConnected;
  const isCalledOff = state.notice?.type === 'called-off';
  if (isBack && client.hasLostMoves && !isCalledOff) screen.showMessage(t('movesLost'));
  else if (now.seat !== before.seat && before.status === 'playing' && !isCalledOff)
    screen.showMessage(t('seatLost'));
  else if (news.some(Boolean)) screen.say(...news);
  if (hasEnded && field.condition.ending!.hitBy) screen.sayMore(outcomeLine(room));
  // Someone reading elsewhere on the page is not interrupted for what other players do.
  if (!screen.focused) return;
  const isRivalsHit = event.type === 'progress' && event.frozenUntil;
  if (isRivalsHit && state.players.length <= FEW) screen.sayMore(room.hitLine());
  for (const line of describeOthers(room, step)) screen.sayMore(line);
  if (now.phase === 'over' && before.phase !== 'over' && state.results.length > 1)
    screen.sayMore(t('roundOver'));
}

/** How the round and everyone in it stands. */
export function report(screen: FeatureScreen, room: RoomScene): void {
  const { state, field, t } = room;
  if (state.mode === 'coop') screen.sayMore(t('lives', { count: field.condition.lives }));
  if (state.endsAt) screen.sayMore(t('endsIn', { count: room.secondsUntil(state.endsAt) }));
  for (const player of standings(room, true)) {
    const wins = player.wins ? `, ${t('wins', { count: player.wins })}` : '';
    screen.sayMore(`${room.nameOf(player)} ${standingOf(room, player)}${wins}`);
  }
}

function describeHit(room: RoomScene): string {
  const { frozenUntil, lives } = room.field.condition;
  if (room.state.mode === 'race')
    return room.t('frozen', { count: room.secondsUntil(frozenUntil) });
  return `${room.hitLine()}. ${room.t('lives', { count: lives })}`;
}

/** What the others have done, beside their moves. */
function describeOthers(room: RoomScene, { before, now }: RoomStep): string[] {
  if (now.players === before.players) return [];
  const { t, state, words } = room;
  const among = (players: PlayerState[], { seat }: PlayerState) =>
    players.find((player) => player.seat === seat);
  const lines = before.players
    .filter((player) => !among(now.players, player))
    .map((player) => t('playerLeft', { name: room.nameOf(player) }));
  for (const player of now.players) {
    const was = among(before.players, player);
    const { place, elapsedMs } = player;
    const name = room.nameOf(player);
    if (player.seat === now.seat) continue;
    if (!was) lines.push(t('playerJoined', { name }));
    else if (player.isReady && !was.isReady) lines.push(`${name}: ${standingOf(room, player)}`);
    else if (place && place <= FEW && !was.place && state.mode === 'race')
      lines.push(`${name}: ${t('placed', { place, time: words.time(elapsedMs!) })}`);
  }
  if (now.endsAt && !before.endsAt && state.mode === 'race')
    lines.push(t('endsIn', { count: room.secondsUntil(now.endsAt) }));
  return lines;
}
