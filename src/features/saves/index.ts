import { savesMessages } from '../../i18n/en/saves.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { Change } from '../../session/changes.js';
import type { FeatureContext } from '../feature.js';
import { Autosave } from './autosave.js';

/** Without the note, as where storage is blocked, a reload takes the newest save. */
function tabNote(key: string, value?: string): string | null {
  try {
    if (value) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Reads and writes game codes, and keeps the unfinished game under `autosave`. */
export default ({ table, screen, host }: Pick<FeatureContext, 'table' | 'screen' | 'host'>) => {
  const autosave = new Autosave(table, {
    id: () => host.id,
    tabNote,
    tell: (message) => screen.tell(screen.words.language.translator(savesMessages)(message)),
  });
  return { encode, decode, onChange: (change: Change) => autosave.onChange(change) };
};
