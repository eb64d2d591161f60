import { html } from 'lit';
import { consume } from '../../input/grid-keys.js';
import type { FeatureContext } from '../feature.js';
import { action, choiceNote } from './actions.js';
import type { RoomScene } from './scene.js';

/** What the player is told of teammates who would give up. Empty if there are none. */
export function teamQuestion(room: RoomScene): string {
  const { state, status, t } = room;
  const voters = state.players.filter(({ wouldStop, isConnected }) => wouldStop && isConnected);
  if (state.mode !== 'coop' || status !== 'playing' || !voters.length) return '';
  const names = voters.map((player) => room.nameOf(player)).join(', ');
  const deadline = state.endsAt ? t('endsIn', { count: room.secondsUntil(state.endsAt) }) : '';
  return `${t('wouldGiveUp', { names })} ${deadline}`;
}

/** Asks the player before they give up, and asks a team when one of it would. */
export function createGivingUp({ screen, closePanel }: FeatureContext) {
  /** The board that the player is being asked about. */
  let asked: RoomScene['field'] | undefined;
  const isAsking = (room?: RoomScene) => room?.status === 'playing' && asked === room.field;

  function answer(room: RoomScene, isYes: boolean): void {
    asked = undefined;
    if (isYes) room.client.giveUp(true);
    screen.update();
  }

  return {
    ask(room: RoomScene): void {
      closePanel();
      asked = room.field;
      void screen.focus('.keep-button');
    },

    takeKey(room: RoomScene | undefined, event: KeyboardEvent): boolean {
      if (!isAsking(room) || event.key !== 'Escape') return false;
      consume(event);
      answer(room!, false);
      return true;
    },

    render(room: RoomScene): unknown {
      const { client, t } = room;
      const keep = (onClick: () => void) =>
        action(t('keepPlaying'), onClick, 'keep-button primary');
      const giveUp = action(t('giveUp'), () => answer(room, true), 'confirm-button');
      if (isAsking(room)) {
        const text = t('giveUpQuestion');
        return html`<div
          part="confirm"
          class="is-urgent stays"
          role="alertdialog"
          aria-label=${text}
        >
          ${choiceNote(text, [keep(() => answer(room, false)), giveUp])}
        </div>`;
      }
      const question = client.you && teamQuestion(room);
      if (!question) return '';
      const buttons = client.you.wouldStop
        ? [keep(() => client.giveUp(false))]
        : [keep(() => client.playOn()), giveUp];
      return choiceNote(question, buttons);
    },
  };
}
