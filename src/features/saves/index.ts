import { encode } from '../../replay/encode.js';
import type { Change } from '../../session/changes.js';
import { button } from '../../view/button.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { FeatureContext } from '../feature.js';
import { guestMessages } from '../shared/messages.js';
import { Numbering } from '../shared/numbering.js';
import * as memory from '../shared/tab-memory.js';
import { watchActivity } from './activity.js';
import { Autosave } from './autosave.js';
import { codeReader } from './codes.js';
import type { Found } from './find.js';
import { Locks } from './locks.js';
import { savesMessages } from './messages.js';
import type { SavesMessage } from './tab.js';

const numbering = new Numbering();

/** Reads and writes game codes, and keeps unfinished games. */
export default (context: FeatureContext) => {
  const { table, screen, confirm } = context;
  const t = screen.translator({ ...savesMessages, ...guestMessages });
  // Opening a game clears the message under the board, so a message about that game waits for it.
  const showMessage = (message: SavesMessage) =>
    queueMicrotask(() =>
      // A game that is not being saved has a note for as long as that is so.
      message === 'gameUnsaved' ? screen.say(t(message)) : screen.showMessage(t(message)),
    );
  const activity = watchActivity(context);
  const autosave = new Autosave({
    ...context,
    locks: new Locks(navigator.locks),
    numbering,
    memory,
    isPlayerActing: activity.isActing,
    showMessage,
    update: () => screen.update(),
  });

  function offerNote({ kind, isYesterdays }: Found): unknown {
    const [text, label] = isYesterdays
      ? [t('dailyUnfinished'), t('resumeDaily')]
      : kind === 'own'
        ? [t('gameWaits'), t('resumeOwn')]
        : [t('sharedUnfinished'), t('resumeShared')];
    return note(text, { action: [label, () => autosave.acceptOffer()] });
  }

  /** It is offered whatever `controls` says, since a reload no longer starts anew. */
  function startAnewButton(): unknown {
    const command = table.game.source ? 'retry' : 'new-game';
    const label = screen.words.t(table.game.source ? 'retry' : 'newGame');
    const onClick = () => confirm(command, () => table.apply(command));
    return button({ part: 'start-anew-button', label, text: label, onClick });
  }

  return {
    ...codeReader(context),
    encode,
    flush: () => autosave.flush(),
    lookAgain: () => autosave.lookAgain(),
    ready: () => autosave.search,
    onChange(change: Change) {
      activity.onChange(change);
      autosave.onChange(change);
    },
    render(): Extras {
      const { offer, hasFailed } = autosave;
      const { game } = table.shown;
      if (!game) return {};
      return {
        note: hasFailed ? note(t('gameUnsaved'), { isProblem: true }) : offer && offerNote(offer),
        resumeLabel: offer && t(game.source ? 'resumeShared' : 'resumeOwn'),
        besideResume: game.isJustBack ? startAnewButton() : undefined,
      };
    },
  };
};
