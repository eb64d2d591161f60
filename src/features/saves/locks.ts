import type { Save } from '../../storage/saves.js';

type Manager = Pick<LockManager, 'request' | 'query'>;

const LOCK_PREFIX = 'mine-sweeper-save:';

/** Without locks, a save that an open page may hold can be deleted to make room once it is this old. */
const STALE_MS = 30 * 60_000;

/**
 * Knows whether the page that wrote a save still has its game. Such a page holds a Web Lock,
 * which the browser frees however the page ends.
 */
export class Locks {
  readonly #manager: Manager | undefined;
  readonly #gone = new Set<string>();

  /** A page that is not served securely has no locks. */
  constructor(manager: Manager | undefined) {
    this.#manager = manager;
  }

  /** Holds the lock until the signal aborts. A sandboxed frame may not, and has no saves either. */
  hold(holder: string, signal: AbortSignal): void {
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.#manager?.request(LOCK_PREFIX + holder, { signal }, () => ended).catch(() => undefined);
  }

  /** Without locks, any game may be resumed. A page that still has it then gives it up. */
  mayResume({ isHeld, holder }: Save): boolean {
    return !isHeld || !holder || !this.#manager || this.#gone.has(holder);
  }

  isAbandoned(save: Save): boolean {
    const isKnown = !save.isHeld || this.#gone.has(save.holder ?? '');
    return isKnown || (this.mayResume(save) && Date.now() - save.savedAt > STALE_MS);
  }

  /** Asks the browser about these saves. Gives whether any turned out to be abandoned. */
  async check(saves: Save[]): Promise<boolean> {
    const doubtful = saves.filter((save) => !this.mayResume(save));
    if (!doubtful.length) return false;
    const { held = [], pending = [] } = await this.#manager!.query().catch(
      (): LockManagerSnapshot => ({}),
    );
    const live = new Set([...held, ...pending].map(({ name }) => name));
    const gone = doubtful.filter(({ holder }) => !live.has(LOCK_PREFIX + holder));
    for (const { holder } of gone) this.#gone.add(holder!);
    return gone.length > 0;
  }
}
