import { MineSweeper } from './element/index.js';

export * from './element/index.js';
export type { MineSweeperProps } from './jsx.js';

const TAG = 'mine-sweeper';

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MineSweeper;
  }
}

// A server may have no registry, and a page may load this script twice.
const registry = globalThis.customElements as CustomElementRegistry | undefined;
const taken = registry?.get(TAG);
if (!taken) registry?.define(TAG, MineSweeper);
else if (!('addLocale' in taken && 'chord' in taken.prototype)) {
  console.warn(
    `<${TAG}> is already another element. Define the class from mine-sweeper-element/element under a tag of your own.`,
  );
}
