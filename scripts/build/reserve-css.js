import { readFileSync } from 'node:fs';
import { minifyRules } from './minify-literals.js';

/** Writes `src/reserve.css` on one line, beside the bundle. */
export function reserveCss() {
  return {
    name: 'reserve-css',
    generateBundle() {
      const source = `${minifyRules(readFileSync('src/reserve.css', 'utf8'))}\n`;
      this.emitFile({ type: 'asset', fileName: 'reserve.css', source });
    },
  };
}
