const HELPER = `let __retries = 0;
const __importWithRetry = (address) =>
  import(address).catch(() => import(address + '?retry=' + ++__retries));`;

/**
 * An output plugin that makes each `import()` of a chunk try again under a fresh query when it
 * fails. Firefox remembers a failed address, and never asks the server for that one again.
 */
export function retryImports() {
  return {
    name: 'retry-imports',
    renderDynamicImport: () => ({ left: '__importWithRetry(', right: ')' }),
    // An address is relative to the chunk that imports it, so each such chunk has its own helper.
    intro: (chunk) => (chunk.dynamicImports.length ? HELPER : ''),
  };
}
