import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';

/** What the plugin puts in place of each `${}` of a template. */
const EXPRESSION = '@TEMPLATE_EXPRESSION();';

/** Quoted text, which must stay as it is, or spaces that esbuild keeps in custom properties. */
const LOOSE_SPACE = /("[^"]*"|'[^']*')|(?<=[,(]) +| +(?=\))|(?<=[{;]--[\w-]+:) +(?![;}])/g;

/** With no target, esbuild lowers no modern syntax and keeps fallback declarations. */
export function minifyRules(css) {
  const { code } = transformSync(css, { loader: 'css', minify: true, charset: 'utf8' });
  return code.trim().replaceAll(LOOSE_SPACE, '$1');
}

/** Each `${}` passes through as a name of its own, so it may be a value, a selector or rules. */
function minifyCss(template) {
  let count = 0;
  const css = template.replaceAll(EXPRESSION, () => `expression_${count++}_`).trim();
  const minified = css.includes('{')
    ? minifyRules(css)
    : minifyRules(`a{${css}}`).slice(2, -1) + (css.endsWith(';') ? ';' : '');

  let expected = 0;
  // esbuild takes a last `${rules}` for a selector, and gives it an empty block.
  return minified.replaceAll(/expression_(\d+)_(\{\})?/g, (_, number) => {
    if (Number(number) !== expected++) throw new Error(`Minifying reordered this CSS: ${css}`);
    return EXPRESSION;
  });
}

/** Minifies the `html`, `svg` and `css` templates. */
export function minifyLiterals() {
  return minifyHtmlLiterals({
    failOnError: true,
    // Without their closing slashes, SVG siblings would nest.
    options: { minifyOptions: { keepClosingSlash: true, minifyCSS: minifyCss } },
  });
}
