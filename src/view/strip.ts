export interface Slot {
  readonly element: HTMLElement;
  /** The margin, in pixels, that stands in for the rows or cells left out just before this one. */
  gap: number;
}

/**
 * The rows of a grid, or the cells of a row, that are in the DOM: one range of indices ("places"),
 * plus pinned ones that may lie outside it. They stay in reading order, and an element that is kept
 * is never moved, so it keeps the focus. Margins stand in for those that are left out.
 */
export class Strip<Item extends Slot> {
  readonly items = new Map<number, Item>();
  readonly #parent: HTMLElement;
  readonly #axis: 'row' | 'col';
  readonly #create: () => Item;
  readonly #spare: Item[] = [];

  constructor(parent: HTMLElement, axis: 'row' | 'col', create: () => Item) {
    this.#parent = parent;
    this.#axis = axis;
    this.#create = create;
  }

  /**
   * Shows `first` up to `end`, and the `pinned` places. `pitch` is a cell's size in pixels.
   * Returns where the last one ends, in pixels.
   */
  show(first: number, end: number, pinned: number[], pitch: number): number {
    const { items } = this;
    const kept = new Set(pinned);
    for (const [place, item] of items) {
      if (kept.has(place) || (place >= first && place < end)) continue;
      item.element.remove();
      items.delete(place);
      this.#spare.push(item);
    }

    let following = this.#parent.firstChild;
    let reached = 0;
    const put = (place: number) => {
      let item = items.get(place);
      if (item) following = item.element.nextSibling;
      else {
        items.set(place, (item = this.#spare.pop() ?? this.#create()));
        item.element.setAttribute(`aria-${this.#axis}index`, String(place + 1));
        this.#parent.insertBefore(item.element, following);
      }
      const gap = (place - reached) * pitch;
      if (gap !== item.gap) {
        item.gap = gap;
        const side = this.#axis === 'row' ? 'marginTop' : 'marginLeft';
        item.element.style[side] = gap ? `${gap}px` : '';
      }
      reached = place + 1;
    };
    const inOrder = [...kept].sort((a, b) => a - b);
    inOrder.filter((place) => place < first).forEach(put);
    for (let place = first; place < end; place++) put(place);
    inOrder.filter((place) => place >= end).forEach(put);
    return reached * pitch;
  }
}
