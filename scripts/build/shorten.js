import { transformSync } from 'esbuild';
import { findShortNames } from './internal-names.js';

let shortNames;

/** The options that make esbuild shorten internal property names, the same way on each call. */
export function shorteningOptions() {
  shortNames ??= findShortNames();
  const mangleProps = new RegExp(`^(${Object.keys(shortNames).join('|')})$`);
  return { mangleProps, mangleCache: shortNames };
}

/** Shortens them in the widget's modules. Lit's are left alone. */
export function shortenInternalNames() {
  return {
    name: 'shorten-internal-names',
    transform: (code, id) =>
      id.includes('node_modules')
        ? null
        : transformSync(code, { ...shorteningOptions(), charset: 'utf8' }).code,
  };
}
