import { dirname, resolve } from 'node:path';
import { staticGraph } from './self-contained-chunks.js';

/**
 * Has the core begin with the modules of these folders, each after what it imports. Gzip does better
 * where like code stands together. Only the entry has side effects, so the order changes nothing else.
 */
export function moduleOrder(entry, folders) {
  return {
    name: 'module-order',
    async transform(code, id) {
      if (id !== resolve(entry)) return null;
      const core = [...(await staticGraph(this, entry))];
      const first = folders.flatMap((folder) =>
        core.filter((file) => dirname(file) === resolve(dirname(entry), folder)),
      );
      return first.map((file) => `import ${JSON.stringify(file)};\n`).join('') + code;
    },
  };
}
