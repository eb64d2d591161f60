import { encode } from '../../replay/encode.js';
import type { Change } from '../../session/changes.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { FeatureContext } from '../feature.js';
import { Numbering } from '../shared/numbering.js';
import { Autosave } from './autosave.js';
import { codeReader } from './codes.js';
import { Locks } from './locks.js';
import { savesMessages } from './messages.js';
import type { SavesMessage } from './tab.js';

const numbering = new Numbering();

/** Where session storage is blocked, a reload takes the newest save in place of its own. */
function remember(key: string, value?: string): string | null {
  try {
    if (value) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Reads and writes game codes, and keeps unfinished games under `autosave`. */
export default (context: FeatureContext) => {
  const { table, screen } = context;
  const t = (message: SavesMessage) => screen.words.language.translator(savesMessages)(message);
  // Opening a game clears the message under the board, so a message about that game waits for it.
  const showMessage = (message: SavesMessage) =>
    queueMicrotask(() =>
      // A game that is not being saved has a note for as long as that is so.
      message === 'gameUnsaved' ? screen.say(t(message)) : screen.showMessage(t(message)),
    );
  const locks = new Locks(navigator.locks);
  const update = () => screen.update();
  const autosave = new Autosave({ ...context, locks, numbering, remember, showMessage, update });

  return {
    ...codeReader(context),
    encode,
    ready: () => autosave.search,
    onChange: (change: Change) => autosave.onChange(change),
    render(): Extras {
      const { offer, hasFailed } = autosave;
      if (!table.shown.game) return {};
      if (hasFailed) return { note: note(t('gameUnsaved'), { isProblem: true }) };
      if (!offer) return {};
      const isOwn = offer.kind === 'own';
      const label = t(isOwn ? 'resumeDaily' : 'resumeShared');
      return {
        note: note(t(isOwn ? 'dailyUnfinished' : 'sharedUnfinished'), {
          action: [label, () => autosave.acceptOffer()],
        }),
        resumeLabel: table.game.source ? undefined : t('resumeOwn'),
      };
    },
  };
};
