const FOLDED_AWAY = '.menu, .tools';
const MORE_BUTTON = '.more-button';

interface Owner {
  readonly focused: Element | null;
  find(selector: string): HTMLElement | undefined;
  focus(selector: string): Promise<void>;
  update(): void;
}

/** In a small box the rows of buttons fold away behind one button, which then takes their focus. */
export class Fold {
  readonly #owner: Owner;
  #isFolded = false;
  #isUnfolded = false;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get isFolded(): boolean {
    return this.#isFolded;
  }

  /** Whether the player has opened what is folded away. */
  get isUnfolded(): boolean {
    return this.#isUnfolded;
  }

  /** `focused` is the element that had the focus before the fold, which may have hidden it. */
  setFolded(isFolded: boolean, focused: Element | null): void {
    if (isFolded === this.#isFolded) return;
    this.#isFolded = isFolded;
    this.#isUnfolded = false;
    if (isFolded && focused?.closest(FOLDED_AWAY)) void this.#owner.focus(MORE_BUTTON);
    this.#owner.update();
  }

  setUnfolded(isUnfolded: boolean): void {
    if (isUnfolded === this.#isUnfolded) return;
    this.#isUnfolded = isUnfolded;
    // What has the focus is about to be hidden.
    if (!isUnfolded && this.#owner.focused?.closest(FOLDED_AWAY))
      this.#owner.find(MORE_BUTTON)?.focus({ preventScroll: true });
    this.#owner.update();
  }
}
