/* The notes on getting into a room: an invitation, the connection, and a refusal. */
import { offers } from '../../config/controls.js';
import { note } from '../../view/note.js';
import type { FeatureContext } from '../feature.js';
import { action, choiceNote } from './actions.js';
import type { Entrance } from './entrance.js';
import type { KnownSeat } from './known-seats.js';
import { roomMessages } from './messages.js';
import { callsForNewRoom, mayPass } from './refusals.js';
import type { Visit } from './visit.js';

export function problemNote({ screen, table, run }: FeatureContext, entrance: Entrance): unknown {
  if (!entrance.problem) return '';
  const t = screen.translator(roomMessages);
  const { reason, request } = entrance.problem;
  const again = () => void entrance.enter(request!);
  const anew = () => {
    entrance.problem = undefined;
    run('together');
  };
  const mayMakeRoom = !entrance.room && offers(table.config, 'together');
  const buttons = [
    reason === 'replaced' && action(t('playHere'), again, 'note-button'),
    request && mayPass(reason) && action(screen.words.t('retry'), again, 'note-button'),
    mayMakeRoom && callsForNewRoom(reason) && action(t('newRoom'), anew, 'note-button'),
  ].filter(Boolean);
  const text = entrance.problemText;
  return buttons.length ? choiceNote(text, buttons, 'notice') : note(text, { isProblem: true });
}

export function connectionNote({ screen }: FeatureContext, entrance: Entrance): unknown {
  const t = screen.translator(roomMessages);
  const { present, isEntering } = entrance;
  if (isEntering)
    return note(t('connecting'), { action: [screen.words.t('cancel'), () => entrance.callOff()] });
  if (!present) return '';
  const text = present.room!.connectionLine;
  if (present.client.isConnected) {
    const news = text || (present.isJustBack ? t('connectionBack') : '');
    return news && note(news);
  }
  return note(text, { isProblem: true, action: [t('leaveRoom'), () => entrance.leave()] });
}

/** Asks whether to follow an invitation, and in which seat if this browser has one there. */
export function invitationNote(
  { screen }: FeatureContext,
  visit: Visit,
  seat: KnownSeat | undefined,
  follow: (seat?: KnownSeat) => void,
): unknown {
  const t = screen.translator(roomMessages);
  if (seat) {
    return choiceNote(t('seatOffer', { name: seat.name }), [
      action(t('playHere'), () => follow(seat), 'note-button primary'),
      action(t('newSeat'), () => follow(), 'note-button'),
    ]);
  }
  const [text, label] = visit.watch
    ? [t('invitedToWatch'), t('watchRoom')]
    : [t('invited'), t('join')];
  return note(text, { action: [label, () => follow()], isUrgent: true });
}
