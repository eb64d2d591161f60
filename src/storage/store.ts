import { fingerprint } from '../engine/random.js';

/** The part of `localStorage` that is used. Any call may throw. */
export interface Backend {
  readonly length: number;
  key(position: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

export type Check<Value> = (value: unknown) => value is Value;

/** Values under names that start with this make way when storage is full. */
export const EXPENDABLE = 'replay:';

const LARGE_VALUE = 10_000;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/**
 * JSON values under `PREFIX:v1:NAME`. It never throws: what storage will not take is kept in
 * memory, and a damaged value is moved to `PREFIX:v1:damaged:…`.
 */
export class Store {
  /** What every key of this format version starts with. */
  readonly root: string;
  readonly #open: (() => Backend) | null;
  readonly #report: (message: string) => void;
  readonly #memory = new Map<string, unknown>();
  /** Damaged values that could not be set aside, and so must not be overwritten. */
  readonly #stuck = new Set<string>();
  #hasFailed = false;

  /** `open` is a function because merely reading `localStorage` can throw. `null` is memory only. */
  constructor(prefix: string, open: (() => Backend) | null, report: (message: string) => void) {
    this.root = `${prefix}:v1:`;
    this.#open = open;
    this.#report = report;
  }

  /** The value in memory and the value in storage, where they exist, in that order. */
  readAll<Value>(name: string, check: Check<Value>): Value[] {
    const stored = this.#attempt((backend) => {
      const text = backend.getItem(this.root + name);
      const value = parse(text);
      if (text === null || check(value)) return value;
      this.#stuck.add(name);
      backend.setItem(`${this.root}damaged:${name}:${fingerprint(text)}`, text);
      backend.removeItem(this.root + name);
      this.#stuck.delete(name);
      this.#report(`The damaged value of ${this.root}${name} was set aside.`);
      return undefined;
    });
    return [this.#memory.get(name), stored].filter(check);
  }

  read<Value>(name: string, check: Check<Value>): Value | undefined {
    return this.readAll(name, check)[0];
  }

  write(name: string, value: unknown): void {
    this.#memory.set(name, value);
    if (this.#stuck.has(name)) return;
    const text = JSON.stringify(value);
    // A large saved game could take every replay and still not fit.
    const mayEvict = !name.startsWith(EXPENDABLE) && text.length < LARGE_VALUE;
    this.#attempt((backend) => {
      for (;;) {
        try {
          backend.setItem(this.root + name, text);
          return this.#memory.delete(name);
        } catch (error) {
          const spare = this.#storedNames(backend).find((each) => each.startsWith(EXPENDABLE));
          if (!spare || !mayEvict) throw error;
          backend.removeItem(this.root + spare);
        }
      }
    });
  }

  remove(name: string): void {
    this.#memory.delete(name);
    this.#attempt((backend) => backend.removeItem(this.root + name));
  }

  /** The names that start with this text, in memory or in storage. */
  names(start: string): string[] {
    const stored = this.#attempt((backend) => this.#storedNames(backend)) ?? [];
    const all = new Set([...stored, ...this.#memory.keys()]);
    return [...all].filter((name) => name.startsWith(start));
  }

  #storedNames(backend: Backend): string[] {
    return Array.from({ length: backend.length }, (_, position) => backend.key(position) ?? '')
      .filter((key) => key.startsWith(this.root))
      .map((key) => key.slice(this.root.length));
  }

  #attempt<Result>(work: (backend: Backend) => Result): Result | undefined {
    try {
      return this.#open ? work(this.#open()) : undefined;
    } catch (error) {
      // One report is enough: a blocked store fails on every call.
      if (!this.#hasFailed) {
        this.#hasFailed = true;
        this.#report(`Storage failed, so data is kept in memory only. ${String(error)}`);
      }
      return undefined;
    }
  }
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
