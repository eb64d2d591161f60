/** `<code-snippet label>`: HTML in colour, with a button that copies it. */
customElements.define(
  'code-snippet',
  class extends HTMLElement {
    #pre = document.createElement('pre');
    #status = document.createElement('span');

    connectedCallback() {
      const label = this.getAttribute('label');
      const button = document.createElement('button');
      button.textContent = 'Copy';
      button.ariaLabel = `Copy: ${label}`;
      button.addEventListener('click', () => this.#copy());
      this.#status.role = 'status';
      const head = document.createElement('div');
      head.append(label, this.#status, button);
      this.code = this.textContent.trim();
      this.replaceChildren(head, this.#pre);
    }

    set code(html) {
      // Splitting on a captured pattern leaves the matches at the odd places.
      const pieces = html.split(/("[^"]*"|<\/?[\w-]+|>)/).map((text, index) => {
        if (index % 2 === 0) return text;
        const className = text.startsWith('"') ? 'value' : 'tag';
        return Object.assign(document.createElement('span'), { className, textContent: text });
      });
      this.#pre.replaceChildren(...pieces);
      this.#status.textContent = '';
    }

    async #copy() {
      this.#status.textContent = '';
      try {
        await navigator.clipboard.writeText(this.#pre.textContent);
        this.#status.textContent = 'Copied';
      } catch {
        // The clipboard is closed to pages on plain HTTP, and a visitor may refuse it.
        getSelection().selectAllChildren(this.#pre);
        this.#status.textContent = 'Selected, ready to copy';
      }
    }
  },
);
