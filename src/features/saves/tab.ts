import type { FeatureContext } from '../feature.js';
import type { Numbering } from '../shared/numbering.js';
import type * as memory from '../shared/tab-memory.js';
import type { Locks } from './locks.js';
import type { savesMessages } from './messages.js';
import type { Save } from '../../storage/saves.js';

export type SavesMessage = keyof typeof savesMessages;

/** What autosave needs of the widget and its browser tab. */
export interface Tab extends Pick<FeatureContext, 'table' | 'configuration'> {
  readonly host: Pick<Element, 'id' | 'isConnected'>;
  readonly locks: Locks;
  readonly numbering: Numbering;
  readonly memory: typeof memory;
  /** Whether the code that runs now does so for a click or a key, made since the widget joined the page. */
  isPlayerActing(): boolean;
  showMessage(message: SavesMessage): void;
  /** Asks for a render. */
  update(): void;
}

/** What a tab remembers of the save that it wrote. Once another tab has written it, this differs. */
export function signatureOf({ name, holder }: Pick<Save, 'holder'> & { name: string }): string {
  return holder ? `${name} ${holder}` : name;
}
