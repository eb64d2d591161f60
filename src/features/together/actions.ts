/* The buttons of a room, which its card and its panel share. `look` is more part names. */
import { html, nothing, type TemplateResult } from 'lit';
import { SEATS } from '../../room/protocol.js';
import { button } from '../../view/button.js';
import type { RoomScene } from './scene.js';

export function action(text: string, onClick: () => void, part: string): TemplateResult {
  return button({ part, label: text, text, onClick });
}

/** A note whose buttons stand under its text. */
export function choiceNote(text: string, buttons: unknown[], look = 'is-urgent'): TemplateResult {
  return html`<div part="note" class="note room-note ${look}">
    <div>${text}</div>
    <div class="room-actions">${buttons}</div>
  </div>`;
}

/** Whether a round is under way without the player. A race may have left more players than co-op takes. */
function missedRound({ client, state }: RoomScene): 'open' | 'full' | undefined {
  if (!client.isUnderWay || client.you?.status) return undefined;
  const playing = state.players.filter(({ status, isConnected }) => status && isConnected);
  return playing.length < SEATS[state.mode] ? 'open' : 'full';
}

function readyLabel(room: RoomScene) {
  const { client, state, status, isAlone } = room;
  if (missedRound(room) === 'open') return 'joinRound';
  if (client.isReady) return 'takeBackReady';
  if (state.isFixed) return 'imReady';
  if (isAlone && !client.isUnderWay) return 'playAlone';
  return status === 'preparing' || state.notice ? 'imReady' : 'rematch';
}

/** What the player can do about the round: get ready, join it, start it, or give it up. */
export function roundButtons(room: RoomScene, look = ''): unknown[] {
  const { client, state, controls, t } = room;
  const { you } = client;
  if (!you || client.hasEnded || (you.status && state.phase === 'countdown')) return [];
  if (you.status === 'playing') {
    const [label, onClick] = you.wouldStop
      ? [t('keepPlaying'), () => client.giveUp(false)]
      : [t('giveUp'), controls.askToGiveUp];
    return [nothing, nothing, action(label, onClick, `give-up-button ${look}`)];
  }
  const label = readyLabel(room);
  if (label !== 'joinRound' && !state.hasNextRound) return [];
  const isLead = label !== 'takeBackReady' && label !== 'playAlone';
  // One who was ready while the round was full must say so anew to join it.
  const toggle = () => {
    client.setReady(false);
    if (label !== 'takeBackReady') client.setReady(true);
  };
  const start = () => client.startRound();
  return [
    action(t(label), toggle, `ready-button ${isLead ? 'primary' : ''} ${look}`),
    client.mayStart && room.isAnyoneAwaited
      ? action(t('startNow'), start, `start-button primary ${look}`)
      : nothing,
  ];
}

/** What the room is waiting for. */
export function waitingLine(room: RoomScene): string {
  const { client, state, isAnyoneAwaited, isAlone, t } = room;
  const missed = missedRound(room);
  if (missed) return t(missed === 'open' ? 'nextRound' : 'coopTooMany');
  if (!state.hasNextRound) return client.isUnderWay || state.notice ? '' : t('roundOver');
  if (!client.isReady) return isAlone || client.isUnderWay ? '' : t('readyRule');
  return t(isAnyoneAwaited || client.isUnderWay ? 'waitingForOthers' : 'dealing');
}
