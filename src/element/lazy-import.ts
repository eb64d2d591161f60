/** For each import that failed, the address that the browser named, and how often it has failed. */
const failures = new WeakMap<object, { url: string | undefined; count: number }>();
const loaded = new WeakMap<object, unknown>();

/**
 * Runs an `import()`, and lets it be tried again after a failure. Chromium remembers a failed
 * module until the page is reloaded, so the next try asks for the same file under a new query.
 */
export async function lazyImport<Module>(load: () => Promise<Module>): Promise<Module> {
  if (loaded.has(load)) return loaded.get(load) as Module;
  const failure = failures.get(load);
  try {
    const module = await (failure?.url
      ? (import(
          /* @vite-ignore */ /* webpackIgnore: true */ `${failure.url}?retry=${failure.count}`
        ) as Promise<Module>)
      : load());
    loaded.set(load, module);
    return module;
  } catch (error) {
    const url = /imported module: (https?:[^?\s]+\.js)/.exec(String(error))?.[1];
    failures.set(load, { url, count: (failure?.count ?? 0) + 1 });
    throw error;
  }
}
