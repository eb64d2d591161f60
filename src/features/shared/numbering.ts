interface Widget {
  readonly isConnected: boolean;
}

/**
 * Numbers the widgets of a page that would otherwise use the same key of storage. They arrive in
 * the same order after a reload, and so get the same numbers.
 */
export class Numbering {
  readonly #widgets = new Map<string, Widget>();

  /** Takes the lowest number that no widget in the page has under this key. */
  take(key: string, widget: Widget): { number: number; release(): void } {
    const widgets = this.#widgets;
    let number = 0;
    while (widgets.get(`${key}:${number}`)?.isConnected) number++;
    const name = `${key}:${number}`;
    widgets.set(name, widget);
    return { number, release: () => widgets.get(name) === widget && widgets.delete(name) };
  }
}
