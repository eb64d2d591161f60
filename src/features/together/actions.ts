/* The buttons of a room, which its card and its panel share. `look` is more part names. */
import { html, nothing, type TemplateResult } from 'lit';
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

function readyLabel({ client, state, status, isAlone }: RoomScene) {
  if (client.isUnderWay && !client.you?.status) return 'joinRound';
  if (client.isReady) return 'takeBackReady';
  if (isAlone && !client.isUnderWay) return 'playAlone';
  return status === 'preparing' || state.notice ? 'imReady' : 'rematch';
}

/** What the player can do about the round: get ready, join it, start it, or give it up. */
export function roundButtons(room: RoomScene, look = ''): unknown[] {
  const { client, state, controls, t } = room;
  const { you } = client;
  if (!you || (you.status && state.phase === 'countdown')) return [];
  if (you.status === 'playing') {
    const [label, onClick] = you.wouldStop
      ? [t('keepPlaying'), () => client.giveUp(false)]
      : [t('giveUp'), controls.askToGiveUp];
    return [nothing, nothing, action(label, onClick, `give-up-button ${look}`)];
  }
  const label = readyLabel(room);
  const isLead = label !== 'takeBackReady' && label !== 'playAlone';
  const toggle = () => client.setReady(label !== 'takeBackReady');
  const start = () => client.startRound();
  return [
    action(t(label), toggle, `ready-button ${isLead ? 'primary' : ''} ${look}`),
    client.mayStart && room.isAnyoneAwaited
      ? action(t('startNow'), start, `start-button primary ${look}`)
      : nothing,
  ];
}

/** What the room is waiting for. */
export function waitingLine({ client, isAnyoneAwaited, isAlone, t }: RoomScene): string {
  if (client.isUnderWay && !client.you?.status) return t('nextRound');
  if (!client.isReady) return isAlone || client.isUnderWay ? '' : t('readyRule');
  return t(isAnyoneAwaited || client.isUnderWay ? 'waitingForOthers' : 'dealing');
}
