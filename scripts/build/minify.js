import { transform } from 'esbuild';
import { minify as terser } from 'terser';

/**
 * esbuild goes first because it shortens `#private` names class by class, where terser would number
 * them through the whole file. Lit repeats its licence in each file; the bundles state it once.
 */
export async function minify(code, { isModule }) {
  const first = await transform(code, {
    minifyIdentifiers: true,
    charset: 'utf8',
    legalComments: 'none',
  });
  const second = await terser(first.code, {
    ecma: 2020,
    module: isModule,
    compress: { passes: 3, keep_fargs: false },
  });
  return second.code;
}
