const REWRITES = [
  // Lists of the versions on a page, for Lit's development warnings.
  [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, '0'],
  // Support for standard decorators. A subclass that uses them brings its own Lit, which adds it.
  [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/g, '0'],
  [/\blitPropertyMetadata\.get\(/g, 'globalThis.litPropertyMetadata?.get('],
];

/** Lit writes four globals as it loads. The bundles promise none, so their private copy must not. */
export function litWithoutGlobals() {
  return {
    name: 'lit-without-globals',
    transform(code, id) {
      if (!id.includes('node_modules')) return null;
      const quiet = REWRITES.reduce((text, rewrite) => text.replaceAll(...rewrite), code);
      const leftOver = /(\w+Versions|\w+[mM]etadata)\s*\?\?=/.exec(quiet);
      if (leftOver) this.error(`This version of Lit sets ${leftOver[1]} in a new way.`);
      return quiet;
    },
  };
}
