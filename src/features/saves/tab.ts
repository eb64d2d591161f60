import type { savesMessages } from '../../i18n/en/saves.js';
import type { Save } from '../../storage/saves.js';
import type { Locks } from './holders.js';
import type { TakenPlaces } from './save-place.js';

export type SavesMessage = keyof typeof savesMessages;

/** What autosave needs of the page. */
export interface Tab {
  /** The element's `id`. */
  id(): string;
  /** Reads, or with a value writes, text that only this tab sees. */
  remember(key: string, value?: string): string | null;
  readonly locks: Locks | undefined;
  readonly places: TakenPlaces;
  tell(message: SavesMessage): void;
}

/** What a tab remembers of the save that it wrote. It is no longer the tab's once another has. */
export function signatureOf({ name, holder }: Pick<Save, 'holder'> & { name: string }): string {
  return holder ? `${name} ${holder}` : name;
}
