import type { Save } from '../../storage/saves.js';

export type Locks = Pick<LockManager, 'request' | 'query'>;

const LOCK_PREFIX = 'mine-sweeper-save:';

/** Where nothing better is known, a held save this old may be deleted to make room. */
const STALE_MS = 30 * 60_000;

/**
 * Knows whether the page that wrote a save still has its game. Each holds a Web Lock meanwhile,
 * which the browser frees however the page ends.
 */
export class Holders {
  readonly #locks: Locks | undefined;
  readonly #gone = new Set<string>();

  /** A page that is not served securely has no locks. */
  constructor(locks: Locks | undefined) {
    this.#locks = locks;
  }

  /** Holds the lock until the signal aborts. A sandboxed frame may not, and has no saves either. */
  hold(holder: string, signal: AbortSignal): void {
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.#locks?.request(LOCK_PREFIX + holder, { signal }, () => ended).catch(() => undefined);
  }

  /** Where the platform cannot say, a game is resumed. A page that still has it then lets it go. */
  mayResume({ isHeld, holder }: Save): boolean {
    return !isHeld || !holder || !this.#locks || this.#gone.has(holder);
  }

  isAbandoned(save: Save): boolean {
    const isKnown = !save.isHeld || this.#gone.has(save.holder ?? '');
    return isKnown || (this.mayResume(save) && Date.now() - save.savedAt > STALE_MS);
  }

  /** Asks the browser about these saves. Gives whether any turned out to be abandoned. */
  async check(saves: Save[]): Promise<boolean> {
    const doubtful = saves.filter((save) => !this.mayResume(save));
    if (!doubtful.length) return false;
    const { held = [], pending = [] } = await this.#locks!.query().catch(
      (): LockManagerSnapshot => ({}),
    );
    const live = new Set([...held, ...pending].map(({ name }) => name));
    const gone = doubtful.filter(({ holder }) => !live.has(LOCK_PREFIX + holder));
    for (const { holder } of gone) this.#gone.add(holder!);
    return gone.length > 0;
  }
}
