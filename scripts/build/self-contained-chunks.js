import { readFileSync } from 'node:fs';
import { parseAst } from 'rollup/parseAst';

const NAME = 'self-contained-chunks';
const OWNER = '?for=';

/** Where the other plugins find a module. They may ask this one in turn, which then stands back. */
const original = (context, source, importer) =>
  context.resolve(source, importer?.split(OWNER)[0], { custom: { [NAME]: true } });

/** A module and all that it imports statically. `context` is a plugin's. */
export async function staticGraph(context, entry) {
  const files = new Set([(await original(context, entry)).id]);
  for (const file of files) {
    for (const { source } of parseAst(readFileSync(file, 'utf8')).body) {
      if (source) files.add((await original(context, source.value, file)).id);
    }
  }
  return files;
}

/**
 * Gives each lazy chunk its own copy of what is not in the core, so that none needs another and
 * each is one request.
 */
export function selfContainedChunks(entry) {
  let core;
  return {
    name: NAME,
    async buildStart() {
      core = await staticGraph(this, entry);
    },
    resolveDynamicImport(source, importer) {
      return typeof source === 'string' ? original(this, source, importer) : null;
    },
    async resolveId(source, importer, { custom }) {
      if (!importer || custom?.[NAME]) return null;
      const [path, owner = encodeURIComponent(path)] = importer.split(OWNER);
      const resolved = await original(this, source, path);
      return core.has(resolved.id) ? resolved : resolved.id + OWNER + owner;
    },
    load: (id) => (id.includes(OWNER) ? readFileSync(id.split(OWNER)[0], 'utf8') : null),
  };
}
