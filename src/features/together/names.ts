import type { Named } from '../../room/protocol.js';

const lettersOf = (name: string) =>
  Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

/**
 * Shortens each name to at most `most` letters, so that all still differ. A name keeps its beginning.
 * Where that is another's too, it ends in the letter that sets it apart, or failing that in a number.
 */
export function shortNames(names: readonly string[], most: number): string[] {
  const spelled = names.map(lettersOf);
  // A tag of two letters has no room to show that it is cut.
  const cut = most > 2 ? '…' : '';
  const head = (letters: string[], spare: number) =>
    letters
      .slice(0, most - cut.length - spare)
      .join('')
      .trim() + cut;

  const plain = spelled.map((letters, at) =>
    letters.length <= most ? names[at] : head(letters, 0),
  );
  const marked = spelled.map((letters, at) => {
    const alike = spelled.filter((_, other) => other !== at && plain[other] === plain[at]);
    const telling = letters.find((letter, place) => alike.every((each) => each[place] !== letter));
    return alike.length && telling?.trim() ? head(letters, 1) + telling : plain[at];
  });
  return marked.map((name, at) => {
    if (marked.indexOf(name) === marked.lastIndexOf(name)) return name;
    const number = marked.slice(0, at + 1).filter((each) => each === name).length;
    return spelled[at].length + 2 <= most
      ? `${name} ${number}`
      : `${head(spelled[at], 1)}${at + 1}`;
  });
}

/** The short names of one list of players. Each length is worked out once. */
export class ShortNames {
  readonly #players: Named[];
  readonly #byLength = new Map<number, string[]>();

  constructor(players: Named[]) {
    this.#players = players.filter(({ name }) => name);
  }

  /** `undefined` for one who is not in the list, or has no name. */
  of({ seat }: Named, most: number): string | undefined {
    const players = this.#players;
    if (!this.#byLength.has(most))
      this.#byLength.set(
        most,
        shortNames(
          players.map(({ name }) => name),
          most,
        ),
      );
    return this.#byLength.get(most)![players.findIndex((player) => player.seat === seat)];
  }
}
