import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** The files that hold the English messages, in the source (`ts`) or in its compiled copy (`js`). */
export function englishFiles(folder, extension) {
  const ofFeatures = readdirSync(resolve(folder, 'features')).map((name) =>
    resolve(folder, 'features', name, `messages.${extension}`),
  );
  return [resolve(folder, `i18n/english.${extension}`), ...ofFeatures.filter(existsSync)];
}
