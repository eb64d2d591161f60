const loaded = new WeakMap<object, unknown>();
let retries = 0;

/**
 * Runs an `import()` so that it can be tried again after a failure. Some browsers remember a
 * failed module until the page is reloaded, and ask the server again only under a new query.
 */
export async function lazyImport<Module>(load: () => Promise<Module>): Promise<Module> {
  const module =
    (loaded.get(load) as Module | undefined) ??
    (await load().catch((error: unknown) => {
      // Only the error knows where a bundler put the file. It may name a dependency instead, or a
      // chunk that the module is picked from, and neither can stand in for the module.
      const url = /http\S+$/.exec(String(error))?.[0];
      const path = /import\(.\.+([^)]+).\)(?!\.then)/.exec(String(load))?.[1];
      if (!path || !url?.endsWith(path)) throw error;
      return import(
        /* @vite-ignore */ /* webpackIgnore: true */ `${url}?retry=${++retries}`
      ) as Promise<Module>;
    }));
  loaded.set(load, module);
  return module;
}
