/** `<event-log for label>`: the latest events of the game with that id, newest first. */
customElements.define(
  'event-log',
  class EventLog extends HTMLElement {
    static #TYPES = 'start time move win loss pause resume undo reset error'.split(' ');
    static #MAX_LINES = 50;

    #list = document.createElement('ol');

    connectedCallback() {
      const head = document.createElement('div');
      head.textContent = this.#list.ariaLabel = this.getAttribute('label');
      // The list scrolls, so keys must reach it. It is no live region: the game speaks for itself.
      this.#list.tabIndex = 0;
      this.replaceChildren(head, this.#list);

      // The events bubble, so a game that is replaced by another with its id is still followed.
      const onEvent = (event) => event.target.id === this.getAttribute('for') && this.#add(event);
      for (const type of EventLog.#TYPES) {
        document.addEventListener(`game-${type}`, onEvent);
      }
    }

    #add({ type, detail }) {
      const name = document.createElement('b');
      name.textContent = type;
      const line = document.createElement('li');
      line.className = type;
      line.append(name, ' ', this.#describe(detail));

      // One line follows the clock, or its ticks would push out every move.
      if (type === 'game-time') this.#list.querySelector('.game-time')?.remove();
      this.#list.prepend(line);
      this.#list.children[EventLog.#MAX_LINES]?.remove();
    }

    /** What is particular to the event comes first, and what every event has comes last. */
    #describe({ rows, cols, mines, elapsedMs, ...particular }) {
      const detail = { ...particular, elapsedMs, rows, cols, mines };
      return JSON.stringify(detail, null, 1)
        .replace(/\n */g, ' ')
        .replace(/ "(\w+)":/g, ' $1:');
    }
  },
);
