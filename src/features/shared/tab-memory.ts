/* What one browser tab remembers across a reload. Where session storage is blocked, that is nothing. */

/** The keys that this page has written since it loaded. */
const written = new Set<string>();

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `null` forgets. */
export function remember(key: string, value: string | null): void {
  written.add(key);
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, value);
  } catch {
    // The game goes on. A reload then takes the newest save in place of this tab's own.
  }
}

/** A reload and the Back button go on with a visit. Following a link to the page begins another. */
export function isFromThisVisit(key: string): boolean {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return written.has(key) || timing?.type !== 'navigate';
}
