import type { ReactiveElement } from 'lit';
import type { CellKey } from '../../input/keys.js';
import type { PointerInput } from '../../input/pointer-input.js';
import type { Table } from '../../session/table.js';
import type { Screen } from '../../view/screen.js';

/** The widget that gets the comforts. */
export interface Widget {
  host: ReactiveElement;
  table: Table;
  screen: Screen;
  pointers: PointerInput;
  onCellKey(key: CellKey, index: number): void;
  /** The player has asked for one of the comforts, and they did not load. */
  reportFailure(name: string, error: unknown): void;
  openFile(input: File | string): Promise<void>;
}
