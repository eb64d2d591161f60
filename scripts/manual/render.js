/* The pages of docs/ as HTML, for the demo to link to. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const DOCS = fileURLToPath(new URL('../../docs', import.meta.url));

const htmlName = (path) => path.replace(/\.md(?=#|$)/, '.html');

function page({ title, body }, menu, demo) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: &lt;mine-sweeper&gt;</title>
<link rel="icon" href="${demo}icon.svg">
<link rel="stylesheet" href="${demo}styles/page.css">
<link rel="stylesheet" href="${demo}styles/manual.css">
<header class="masthead"><a class="brand" href="${demo}index.html"><img src="${demo}icon.svg" alt="" width="28" height="28">&lt;mine-sweeper&gt;</a></header>
<div class="manual"><nav aria-label="Manual">${menu}</nav><main>${body}</main></div>
</html>
`;
}

/** `demo` is the way from `folder` to the demo's folder, with its closing slash. */
export function writeManual(folder, demo) {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type !== 'link' || token.href.startsWith('https:')) return;
      token.href = htmlName(token.href).replace('../demo/', demo);
    },
  });
  const pages = readdirSync(DOCS)
    .filter((name) => name.endsWith('.md'))
    .map((name) => {
      const text = readFileSync(join(DOCS, name), 'utf8');
      // Keys must be able to scroll what is wider than a phone.
      const body = marked.parse(text).replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">');
      return { name: htmlName(name), title: /^# (.+)/m.exec(text)[1], body };
    });

  mkdirSync(folder, { recursive: true });
  for (const each of pages) {
    const links = pages.map(
      ({ name, title }) =>
        `<a href="${name}"${name === each.name ? ' aria-current="page"' : ''}>${title}</a>`,
    );
    writeFileSync(join(folder, each.name), page(each, links.join(''), demo));
  }
}
