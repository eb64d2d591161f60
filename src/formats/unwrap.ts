/* Takes off what forums, chats and mail put around a pasted board. */
import { severalBoards } from './errors.js';

const FENCE = /```|~~~|\[\/?code(?:=\w{1,20})?\]/i;
/** A word after the opening fence names a language, unless it could be a row of cells. */
const LANGUAGE = /^(?![oxfsw]+\s|[hxf]+\s)[a-z]{2,20}(?=[ \t]{0,9}[\r\n])/;

export function unwrap(whole: string): string {
  const unquoted = /^\s*>/.test(whole) ? whole.replaceAll(/^[ \t]*>[> \t]*/gm, '') : whole;
  const [, fenced, after, second] = unquoted.split(FENCE, 4);
  if (second?.trim()) throw severalBoards();
  // Words between fences are a heading.
  const isFenced = after !== undefined && (/[\r\n\d]/.test(fenced) || !isProse(fenced));
  return (isFenced ? fenced.replace(LANGUAGE, '') : unquoted).replaceAll(/[`“”„«»]/g, '');
}

/** A line with words, or the dashes before a signature. A row with a slip in it is neither. */
export function isProse(line: string): boolean {
  const signs = line.slice(0, 2000).replaceAll(/\s/g, '');
  const letters = signs.match(/[^\P{L}xosfwh]/giu) ?? [];
  return signs === '--' || (new Set(letters).size > 1 && letters.length >= signs.length / 4);
}

/** Even a spreadsheet of the largest board has fewer. */
export const MOST_LINES = 20_000;

/** The blocks of lines that stand between words or blank lines. Rows may also each have a blank line after them. */
export function blocksIn(text: string): string[][] {
  const blocks: string[][] = [];
  let paragraphs: string[][] = [[]];
  for (const line of [...text.split(/\r\n?|\n/, MOST_LINES), '--']) {
    if (!line.trim()) paragraphs.push([]);
    else if (!isProse(line)) paragraphs.at(-1)!.push(line);
    else {
      const isSpacedOut = paragraphs.every(({ length }) => length <= 1);
      blocks.push(...(isSpacedOut ? [paragraphs.flat()] : paragraphs));
      paragraphs = [[]];
    }
  }
  return blocks.filter(({ length }) => length);
}

/** Joins a link that mail has wrapped. */
export const joinLines = (text: string) => text.replaceAll(/\r?\n(?=[\w=&%:,]+[ \t.]*$)/gm, '');
