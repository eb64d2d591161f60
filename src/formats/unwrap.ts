/* Takes off what forums, chats, mail and spreadsheets put around a pasted board. */
import { plainSigns } from '../engine/grid-text.js';
import { severalBoards } from './errors.js';
import { CELL_SIGNS, isProse } from './signs.js';

const FENCE = /```|~~~|\[\/?code(?:=\w{1,20})?\]/i;
/** A word after the opening fence names a language, unless it could be a row of cells. */
const LANGUAGE = /^(?![oxfsw]+\s|[hxf]+\s)[a-z]{2,20}(?=[ \t]{0,9}[\r\n])/;
/** Rows between single backticks, in the middle of a sentence. Digits alone are a fraction. */
const INLINE_ROWS = RegExp(
  `\`(?![\\d/ ]*\`)([${CELL_SIGNS} ]+(?:/[${CELL_SIGNS} ]+){1,1000})\`[.,?!]*`,
  'gi',
);
/** The text of a Markdown link, where that is its address cut short. */
const LINK_LABEL = /\[[^[\]\n]*\.\.\.\](?=\(https?:)/g;
/** Normalising a run of accents takes time by the square of its length. */
const MANY_ACCENTS = /[\p{M}\p{Default_Ignorable_Code_Point}\uff9e\uff9f]{30}/gu;

/** A blank line sets a quotation apart, so that its rows and those of an answer never join. */
function unquote(text: string): string {
  if (!/^[ \t]*>/m.test(text)) return text;
  return text
    .replaceAll(/^(?![ \t]*>).+\r?\n(?=[ \t]*>)/gm, '$&\n')
    .replaceAll(/^[ \t]*>[> \t]*(.*)(\r?\n(?![ \t]*>))?/gm, '$1$2$2');
}

function unfence(text: string): string {
  const [, fenced, after, second] = text.split(FENCE, 4);
  if (second?.trim()) throw severalBoards();
  // Words between fences are a heading.
  const isFenced = after !== undefined && (/[\r\n\d]/.test(fenced) || !isProse(fenced));
  return isFenced ? fenced.replace(LANGUAGE, '') : text;
}

export function unwrap(whole: string): string {
  return (
    unfence(unquote(plainSigns(whole.replaceAll(MANY_ACCENTS, ''))))
      // A spreadsheet puts a field of several lines in quotes.
      .replace(/^\s*"([^"]*)"\s*$/, '$1')
      // Markdown puts a backslash before its own signs.
      .replaceAll(/\\(?=[#*_.!&-])/g, '')
      .replaceAll(INLINE_ROWS, '\n\n$1\n\n')
      .replaceAll(LINK_LABEL, ' ')
      .replaceAll(/[`“”„«»]/g, '')
  );
}

/** Joins a link that mail has wrapped. */
export const joinLines = (text: string) => text.replaceAll(/\r?\n(?=[\w=&%:,]+[ \t.]*$)/gm, '');
