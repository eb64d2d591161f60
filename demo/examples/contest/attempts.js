/* The contest's records, as files. Any database serves, if it can refuse a second row for one name. */
import { createHash, randomBytes } from 'node:crypto';
import { link, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export const newSecret = () => randomBytes(24).toString('hex');

const ifMissing = (value) => (error) => (error.code === 'ENOENT' ? value : Promise.reject(error));
const read = (file) => readFile(file, 'utf8').then(JSON.parse, ifMissing(null));

/** Resolves to what the file holds. If another process was first, that is not `value`. */
async function writeOnce(file, value) {
  const draft = `${file}.${newSecret()}`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(draft, JSON.stringify(value));
  await link(draft, file).catch((error) => error.code === 'EEXIST' || Promise.reject(error));
  await rm(draft);
  return read(file);
}

export function openAttempts(folder) {
  // "Ada" and "ＡＤＡ" are one name.
  const keyOf = (name) =>
    createHash('sha256')
      .update(name.normalize('NFKC').replaceAll('’', "'").toLowerCase())
      .digest('hex');
  const fileOf = (week, name, kind) => join(folder, String(week), `${keyOf(name)}.${kind}`);

  return {
    seedOf: (week) => writeOnce(join(folder, String(week), 'seed'), newSecret()),
    find: (week, name) => read(fileOf(week, name, 'attempt')),
    begin: (week, attempt) => writeOnce(fileOf(week, attempt.name, 'attempt'), attempt),
    resultOf: (week, name) => read(fileOf(week, name, 'result')),
    finish: (week, result) => writeOnce(fileOf(week, result.name, 'result'), result),

    /** Those who cleared the board, fastest first. */
    async finishers(week) {
      const place = join(folder, String(week));
      const files = (await readdir(place).catch(ifMissing([]))).filter((name) =>
        name.endsWith('.result'),
      );
      const results = await Promise.all(files.map((name) => read(join(place, name))));
      return results
        .filter(({ elapsedMs }) => elapsedMs !== null)
        .sort((a, b) => a.elapsedMs - b.elapsedMs);
    },
  };
}
