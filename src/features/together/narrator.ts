/* Reads out what a sighted player would notice in a room. */
import type { ClientEvent } from '../../room/client/client.js';
import type { MoveReport } from '../../room/protocol.js';
import type { Words } from '../../view/words.js';
import type { FeatureScreen } from '../feature.js';
import { standingOf } from './players.js';
import type { RoomScene } from './scene.js';
import type { Step } from './step.js';

export function narrate(screen: FeatureScreen, game: RoomScene, event: ClientEvent, step: Step) {
  const { t, state, field } = game;
  const { before, now, isNewRound, hasBegun, hasEnded } = step;
  const news: string[] = [];
  if (now.isConnected !== before.isConnected)
    news.push(t(now.isConnected ? 'connectionBack' : 'connectionLost'));
  if (isNewRound && state.phase === 'countdown')
    news.push(t('startsIn', { count: game.secondsUntil(state.startsAt) }));
  if (event.type === 'move' && event.hits.length) news.push(describeHit(game, event));
  if (hasBegun && !hasEnded) news.push(t('go'), screen.words.position(field, field.start));
  // A win or a loss is read out like that of any game.
  if (hasEnded && !hasBegun && step.wasGivenUp) news.push(game.verdict);

  if (now.seat !== before.seat && before.status === 'playing') screen.showMessage(t('seatLost'));
  else if (news.length) screen.say(...news);
  // Someone reading elsewhere on the page is not interrupted for the rest.
  if (!screen.focused) return;
  for (const line of describeOthers(game, screen.words, step)) screen.sayMore(line);
  if (now.phase === 'over' && before.phase !== 'over' && state.results.length > 1)
    screen.sayMore(t('roundOver'));
}

function describeHit(game: RoomScene, { seat, frozenUntil, lives }: MoveReport): string {
  const { mode, players } = game.state;
  if (mode === 'race') return game.t('frozen', { count: game.secondsUntil(frozenUntil) });
  const name = game.nameOf(players.find((player) => player.seat === seat)!);
  return `${game.t('mineHit', { name })} ${game.t('lives', { count: lives })}`;
}

/** What the others have done, beside their moves. */
function describeOthers(game: RoomScene, words: Words, { before, now }: Step): string[] {
  const { t } = game;
  const lines = before.players
    .filter(({ seat }) => !now.players.some((player) => player.seat === seat))
    .map((player) => t('playerLeft', { name: game.nameOf(player) }));
  for (const player of now.players) {
    const was = before.players.find(({ seat }) => seat === player.seat);
    const name = game.nameOf(player);
    if (player.seat === now.seat) continue;
    if (!was) lines.push(t('playerJoined', { name }));
    else if (player.isReady && !was.isReady)
      lines.push(`${name}: ${standingOf(game, words, player)}`);
    else if (player.place && !was.place && game.state.mode === 'race') {
      const time = words.time(player.elapsedMs!);
      lines.push(`${name}: ${t('placed', { place: player.place, time })}`);
    }
  }
  return lines;
}
