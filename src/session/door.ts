/*
 * The stack of scenes, and the one way into it.
 *
 * A scene may come long after it was asked for. The stack still ends up as if every request had
 * been met at once: each gets a number, and each tier remembers the highest number that has cleared
 * it. A late scene whose tier has been cleared since is dropped, and any other slides in beneath the
 * scenes that were asked for after it. So no request waits for another.
 */
import type { Asker, Changes } from './changes.js';
import { Tier, type Scene } from './scene.js';
import type { Session, Wait } from './session.js';

/** Gives scenes later. The signal aborts when the request is over, be it met or called off. */
export type LateScenes<Kind = Scene> = (signal: AbortSignal) => Promise<Kind | Kind[]>;

/** One scene, several from the bottom up, or a promise of either. */
export type SceneSource<Kind = Scene> = Kind | Kind[] | LateScenes<Kind>;

export interface RequestOptions {
  /** The tier of a late scene, where that is known. Clearing it calls the request off at once. */
  tier?: Tier;
  /** Clears the tiers from this one up, even for a scene that stands higher. */
  clearsFrom?: Tier;
  /** The player's own game is `preparing` until the late scenes have come. */
  waitsFor?: Wait['for'];
  /** The host gets no `game-reset`, as for the first board. */
  isQuiet?: boolean | undefined;
}

interface SceneRequest extends RequestOptions {
  readonly number: number;
  readonly by: Asker;
}

interface Owner {
  readonly changes: Changes;
  /** Called just before a late scene is let in, so that a change of attributes can overtake it. */
  applyAttributes(): void;
  onRestack(before: readonly Scene[], by: Asker, isQuiet: boolean): void;
}

export class Door {
  /** From the bottom up. A change makes another list. */
  scenes: readonly Scene[];
  readonly #owner: Owner;
  readonly #waiting = new Map<SceneRequest, AbortController>();
  /** For each tier, the number of the latest request that has cleared it. */
  readonly #clearedBy = Object.values(Tier).map(() => 0);
  #count = 0;

  constructor(owner: Owner, first: Scene) {
    this.#owner = owner;
    this.scenes = [first];
  }

  /** Resolves to the lowest scene that was let in, if any was. Rejects if the source does. */
  open<Kind extends Scene>(
    source: SceneSource<Kind>,
    by: Asker,
    options?: RequestOptions,
  ): Promise<Kind | undefined> {
    const request = { ...options, by, number: ++this.#count };
    return typeof source === 'function'
      ? this.#openLater(source, request)
      : Promise.resolve(this.#letIn(source, request));
  }

  /** Returns whether there was a scene in that tier. One that is on its way there is called off. */
  close(tier: Tier, by: Asker): boolean {
    const request = { by, number: ++this.#count };
    const isThere = this.scenes.some((scene) => scene.tier === tier);
    if (isThere) this.#restack([tier], [], request);
    else if (by !== 'widget') this.#clear((each) => each === tier, request);
    return isThere;
  }

  /** Calls off the requests that keep the player's game `preparing`. */
  stopWaiting(): void {
    for (const [{ waitsFor }, ending] of this.#waiting) if (waitsFor) ending.abort();
  }

  /**
   * Waits for the requests that may yet bring a game. `onMet` is called as each ends, unless a
   * request made after this call has changed the game by then.
   */
  async awaitGames(onMet: () => void): Promise<void> {
    const number = this.#count;
    const ending = (signal: AbortSignal) =>
      new Promise<void>((resolve) =>
        signal.addEventListener('abort', () => {
          if (this.#clearedBy[Tier.guest] <= number) onMet();
          resolve();
        }),
      );
    await Promise.all(
      [...this.#waiting].map(
        ([{ tier = Tier.own }, { signal }]) => tier <= Tier.guest && ending(signal),
      ),
    );
  }

  async #openLater<Kind extends Scene>(source: LateScenes<Kind>, request: SceneRequest) {
    const { changes } = this.#owner;
    const ending = new AbortController();
    const { signal } = ending;
    this.#waiting.set(request, ending);
    signal.addEventListener('abort', () => this.#waiting.delete(request));
    if (request.waitsFor)
      holdGame(this.scenes[0].game!, { for: request.waitsFor }, signal, changes);
    try {
      const scenes = await source(signal);
      this.#owner.applyAttributes();
      return changes.batch(() => {
        const opened = this.#letIn(scenes, request, signal.aborted);
        ending.abort();
        return opened;
      });
    } finally {
      ending.abort();
    }
  }

  #letIn<Kind extends Scene>(given: Kind | Kind[], request: SceneRequest, isCalledOff = false) {
    const scenes = [given].flat() as Kind[];
    const wanted = scenes.filter(({ tier }) => !isCalledOff && !this.#isOvertaken(tier, request));
    const opened = scenes.filter((scene) => wanted.includes(scene) || this.scenes.includes(scene));
    for (const scene of scenes) if (!opened.includes(scene)) scene.onClose?.();
    const tiers = wanted.map(({ tier }) => tier);
    if (tiers.length) this.#restack(tiers, wanted, request);
    return opened.at(0);
  }

  #restack(tiers: Tier[], added: Scene[], request: SceneRequest): void {
    const { by, isQuiet = false, clearsFrom = Infinity } = request;
    const isCleared = (tier: number) =>
      by === 'widget'
        ? tiers.includes(tier as Tier)
        : tier >= Math.min(tiers[0], clearsFrom) && !this.#isOvertaken(tier, request);
    this.#owner.changes.batch(() => {
      const before = this.scenes;
      const kept = before.filter(({ tier }) => !isCleared(tier));
      this.scenes = [...kept, ...added].sort((a, b) => a.tier - b.tier);
      this.#owner.onRestack(before, by, isQuiet);
      if (by !== 'widget') this.#clear(isCleared, request);
    });
  }

  #clear(isCleared: (tier: number) => boolean, { number }: SceneRequest): void {
    for (const tier of this.#clearedBy.keys()) if (isCleared(tier)) this.#clearedBy[tier] = number;
    // A request whose tier is not known is called off only when all tiers have been cleared.
    for (const [request, ending] of this.#waiting) {
      if (this.#isOvertaken(request.tier ?? Tier.own, request)) ending.abort();
    }
  }

  #isOvertaken(tier: number, { number }: SceneRequest): boolean {
    return this.#clearedBy[tier] > number;
  }
}

/** Keeps a game `preparing` until the signal aborts. */
export function holdGame(game: Session, wait: Wait, signal: AbortSignal, changes: Changes): void {
  game.awaited = wait;
  signal.addEventListener('abort', () => {
    if (game.awaited !== wait) return;
    game.awaited = null;
    changes.emit({ type: 'update' });
  });
  changes.emit({ type: 'update' });
}
