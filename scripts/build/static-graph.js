import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseAst } from 'rollup/parseAst';

/** A module and all of ours that it imports statically. */
export function staticGraph(entry) {
  const files = new Set([resolve(entry)]);
  for (const file of files) {
    for (const { source } of parseAst(readFileSync(file, 'utf8')).body) {
      if (source?.value.startsWith('.')) files.add(resolve(dirname(file), source.value));
    }
  }
  return files;
}
