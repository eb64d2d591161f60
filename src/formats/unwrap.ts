/* Takes off what forums, chats and mail put around a pasted board. */

/** A word after the opening fence names a language. */
const FENCED = /(```|~~~)(?:(?:[a-z]{2,20})?[ \t]*\r?\n|[ \t]*)([^]*?)\1/;
const TAGGED = /\[code(?:=\w+)?\]([^]*?)\[\/code\]/i;

export function unwrap(whole: string): string {
  const unquoted = /^\s*>/.test(whole) ? whole.replaceAll(/^[ \t]*(?:>[ \t]?)+/gm, '') : whole;
  const [, , fenced] = FENCED.exec(unquoted) ?? [];
  const inner = fenced ?? TAGGED.exec(unquoted)?.[1] ?? unquoted;
  return inner.replaceAll('`', '');
}
