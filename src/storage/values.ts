export type Check<Value> = (value: unknown) => value is Value;

/**
 * A change to a stored value. Applying it twice must equal applying it once. With nothing to
 * change it returns its argument itself, and the store then writes nothing.
 */
export type Edit<Value> = (value: Value | undefined) => Value | undefined;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function isCounts(value: unknown): value is Record<string, number> {
  return isObject(value) && Object.values(value).every(isCount);
}

/** Parses JSON, or returns `undefined` if the text is not JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Returns `before` if `after` equals it, so that an `Edit` that changes nothing causes no write. */
export function unlessSame<Value>(before: Value | undefined, after: Value): Value {
  return JSON.stringify(before) === JSON.stringify(after) ? before! : after;
}
