import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PROJECT_ROOT } from './server.js';

/** A fenced block, or a heading outside one. */
const BLOCK = /^( *)(`{3,})(\w*).*\n([^]*?)^\1\2$|^#+ (.+)$/gm;

/** A first line such as `// src/main.js` or `<!-- index.html -->`. */
const FILE_NAME = /^(?:\/\/|<!--|\/\*) ([\w./-]+\.\w+)(?: -->| \*\/)?\n/;

/** The fenced blocks of Markdown text, as `{ heading, language, code, file }`. */
export function parseSnippets(markdown) {
  const snippets = [];
  let heading = '';
  for (const [, indent, , language, text, title] of markdown.matchAll(BLOCK)) {
    if (title) heading = title;
    else {
      const code = text.replaceAll(new RegExp(`^${indent}`, 'gm'), '');
      snippets.push({ heading, language, code, file: FILE_NAME.exec(code)?.[1] });
    }
  }
  return snippets;
}

/** Hands out the code of a page of the docs, and remembers what no test has asked for. */
export class Snippets {
  #path;
  #taken = new Set();

  /** `path` is from the project's root, such as `docs/embedding.md`. */
  constructor(path) {
    this.#path = path;
    this.all = parseSnippets(readFileSync(resolve(PROJECT_ROOT, path), 'utf8'));
  }

  /** The code of a block directly under a heading; `position` counts those in that language. */
  code(heading, language, position = 0) {
    const snippet = this.#under(heading).filter((each) => each.language === language)[position];
    if (!snippet) throw new Error(`${this.#path} has no such ${language} under "${heading}".`);
    this.#taken.add(snippet);
    return snippet.code;
  }

  /** The blocks under a heading that name their file on the first line, as `{ name: code }`. */
  files(heading) {
    const named = this.#under(heading).filter(({ file }) => file);
    if (!named.length) throw new Error(`${this.#path} has no files under "${heading}".`);
    for (const snippet of named) this.#taken.add(snippet);
    return Object.fromEntries(named.map(({ file, code }) => [file, code]));
  }

  /** Describes each block that was never handed out, but for those in the languages given. */
  untested(...exempt) {
    return this.all
      .filter((snippet) => !this.#taken.has(snippet) && !exempt.includes(snippet.language))
      .map(({ language, heading }) => `${language} under "${heading}"`);
  }

  #under(heading) {
    return this.all.filter((snippet) => snippet.heading === heading);
  }
}
