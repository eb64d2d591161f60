/** The area for results, hints and notes. Its size is fixed, and what does not fit scrolls. */
export class Footer {
  #room: HTMLElement | undefined;
  #label = '';
  #text = '';
  #isNews = false;

  /** Call after each render. */
  update(room: HTMLElement | undefined, label: string): void {
    this.#room = room;
    this.#label = label;
    if (!room?.isConnected || room.textContent === this.#text) return;
    const isFirst = !this.#text;
    // A new message scrolls to its start. One that differs only in digits, as a countdown, is not new.
    const wordsOf = (text: string) => text.replace(/\d/g, '');
    this.#isNews ||= wordsOf(room.textContent) !== wordsOf(this.#text);
    this.#text = room.textContent;
    // Measuring forces a layout. For a game's result it is put off, to keep that frame fast.
    if (isFirst || room.querySelector('.note, .notice')) this.#measure(room);
    else setTimeout(() => this.#measure(room));
  }

  /** Call when the footer may have changed size. */
  remeasure(): void {
    if (this.#room && this.#text) this.#measure(this.#room);
  }

  #measure(room: HTMLElement): void {
    // A footer that scrolls becomes a tab stop, so that the keyboard can scroll it.
    const scrolls = room.scrollHeight > room.clientHeight + 1;
    if (scrolls && this.#isNews && !room.matches(':focus-within')) room.scrollTop = 0;
    this.#isNews = false;
    const attributes = { tabindex: '0', role: 'group', 'aria-label': this.#label };
    for (const [name, value] of Object.entries(attributes)) {
      if (scrolls) room.setAttribute(name, value);
      else if (!room.matches(':focus')) room.removeAttribute(name);
    }
  }
}
