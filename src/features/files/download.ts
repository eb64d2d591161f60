import { checkFileSize } from '../../formats/read.js';
import { CodeError } from '../../replay/code-error.js';

/** Fetches a file, and stops at the size limit even if the server declared a smaller size. */
export async function download(address: URL, signal: AbortSignal): Promise<Blob> {
  const fail = (cause: string) =>
    new CodeError('not-a-code', `The file of "src" was not fetched: ${cause}.`);
  const response = await fetch(address, { signal }).catch(() => {
    throw fail('the network failed, or the page may not read that address');
  });
  if (!response.ok) throw fail(`the server answered ${response.status}`);
  const reader = response.body?.getReader();
  const chunks = [];
  let size = 0;
  try {
    checkFileSize(Number(response.headers.get('content-length')));
    for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk))
      checkFileSize((size += chunk.length));
  } catch (error) {
    reader?.cancel().catch(() => undefined);
    throw error instanceof CodeError ? error : fail('the connection broke');
  }
  return new File(chunks, address.pathname.slice(-20));
}
