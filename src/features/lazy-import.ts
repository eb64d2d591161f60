type Import<Module> = () => Promise<Module>;

const requests = new WeakMap<object, Promise<unknown>>();

/**
 * Runs an `import()` once for all its callers, and again only after a failure. The callers go on in
 * the order that they asked, which autosave relies on to distinguish boards that are alike.
 */
export function lazyImport<Module>(load: Import<Module>): Promise<Module> {
  if (!requests.has(load)) {
    const request = load();
    request.catch(() => requests.delete(load));
    requests.set(load, request);
  }
  return requests.get(load) as Promise<Module>;
}
