export type Check<Value> = (value: unknown) => value is Value;

/**
 * A change to a stored value. Making it twice is the same as making it once, and where there is
 * nothing to change it returns the very value that it got.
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

/** `undefined` for text that is no JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** For an `Edit` that builds its value anew: the old one, if they are equal. */
export function unlessSame<Value>(before: Value | undefined, after: Value): Value {
  return JSON.stringify(before) === JSON.stringify(after) ? before! : after;
}
