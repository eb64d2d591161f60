type Loader<Module> = () => Promise<Module>;

const requests = new WeakMap<object, Promise<unknown>>();
let retries = 0;

/** Some browsers remember a failed module, and ask the server again only under a new query. */
function importAnew(load: Loader<unknown>, error: unknown): Promise<unknown> {
  // Only the error knows where a bundler put the file. It may name a dependency instead, or a
  // chunk that the module is picked from, and neither can stand in for the module.
  const url = /http\S+$/.exec(String(error))?.[0];
  const path = /import\(.\.+([^)]+).\)(?!\.then)/.exec(String(load))?.[1];
  if (!path || !url?.endsWith(path)) throw error;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}?retry=${++retries}`);
}

/**
 * Runs an `import()` so that it can be tried again after a failure. Callers share one request, and
 * so go on in the order that they asked, by which autosave tells like boards apart.
 */
export function lazyImport<Module>(load: Loader<Module>): Promise<Module> {
  if (!requests.has(load)) {
    const request = load().catch((error: unknown) => importAnew(load, error));
    request.catch(() => requests.delete(load));
    requests.set(load, request);
  }
  return requests.get(load) as Promise<Module>;
}
