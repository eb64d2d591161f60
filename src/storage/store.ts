import { fingerprint } from '../engine/random.js';
import { RecentEdits, type Edits } from './recent-edits.js';
import { parseJson, type Check, type Edit } from './values.js';

/** The part of `localStorage` that is used. Any call may throw. */
export interface Backend {
  readonly length: number;
  key(position: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** Values whose names start with this are deleted to make room for others when storage is full. */
export const EXPENDABLE = 'replay:';

/**
 * A value of this many characters is parsed again only once it has changed. No replay is deleted to
 * make this much room, which might take all and still not be enough.
 */
const LARGE_VALUE = 10_000;

/** `catchUp` stops after this many refused writes, taking storage to be still full. */
const MAX_FAILURES = 50;

interface StagedEdit {
  check: Check<unknown>;
  edit: Edit<unknown>;
  oldName: string | undefined;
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
  /** Edits that storage refused. Each read applies them, until storage takes them. */
  readonly #refused = new Map<string, Edits>();
  readonly #staged = new Map<string, StagedEdit>();
  readonly #recent = new RecentEdits();
  /** The large value that last passed each check. Years of daily results are read on every move. */
  readonly #parsed = new WeakMap<Check<unknown>, { text: string; value: unknown }>();
  /** The names of damaged values that could not be set aside, and so must not be overwritten. */
  readonly #stuck = new Set<string>();
  /** False while storage is known to hold no replay. It saves listing the keys, which is slow. */
  #mayHaveSpares = true;
  #hasFailed = false;

  /** `open` is a function because merely reading `localStorage` can throw. `null` is memory only. */
  constructor(prefix: string, open: (() => Backend) | null, report: (message: string) => void) {
    this.root = `${prefix}:v1:`;
    this.#open = open;
    this.#report = report;
  }

  /** False for a store that is in memory only. */
  get isLasting(): boolean {
    return this.#open !== null;
  }

  /** Whether storage has taken every edit. */
  get isUpToDate(): boolean {
    return !this.#refused.size;
  }

  /** Whether storage has taken all that was written under this name. */
  isKept(name: string): boolean {
    return !this.#open || !(this.#refused.has(name) || this.#memory.has(name));
  }

  read<Value>(name: string, check: Check<Value>): Value | undefined {
    const edits = (this.#refused.get(name)?.edits ?? []) as Edit<Value>[];
    return edits.reduce((value, edit) => edit(value), this.#readUnedited(name, check));
  }

  /** Reads only what is in storage, as another tab would. A value that fails `check` is set aside. */
  readShared<Value>(name: string, check: Check<Value>): Value | undefined {
    return this.#attempt((backend) => {
      const text = backend.getItem(this.root + name);
      if (text === null) return undefined;
      const parsed = this.#parsed.get(check);
      if (parsed?.text === text) return parsed.value as Value;
      const value = parseJson(text);
      if (check(value)) {
        if (text.length >= LARGE_VALUE) this.#parsed.set(check, { text, value });
        return value;
      }
      this.#stuck.add(name);
      backend.setItem(`${this.root}damaged:${name}:${fingerprint(text)}`, text);
      backend.removeItem(this.root + name);
      this.#stuck.delete(name);
      this.#report(`The damaged value of ${this.root}${name} was set aside.`);
      return undefined;
    });
  }

  /** Replaces a value. Returns whether it is kept, which is always so in a memory-only store. */
  write(name: string, value: unknown): boolean {
    if (!this.#put(name, value)) this.#memory.set(name, value);
    return this.isKept(name);
  }

  /** Applies an edit, after any refused ones, to the value now stored. Returns whether it is kept. */
  edit<Value>(name: string, check: Check<Value>, edit: Edit<Value>): boolean {
    const edits = [...(this.#refused.get(name)?.edits ?? []), edit as Edit<unknown>];
    this.#refused.set(name, { check, edits });
    return this.#offer(name);
  }

  /** Like `edit`, for an edit that only adds data. It is made again if another tab overwrites it. */
  add<Value>(name: string, check: Check<Value>, edit: Edit<Value>): boolean {
    if (this.read(name, check) === undefined) this.#recent.forget(name);
    const { edits } = this.#recent.note(name, check, edit as Edit<unknown>);
    // Earlier edits are repeated: another tab may have overwritten them, with its event still to come.
    if (!this.#refused.has(name)) this.#refused.set(name, { check, edits: edits.slice(0, -1) });
    return this.edit(name, check, edit);
  }

  /**
   * Records an edit that reads see at once, but that is stored only with the next write, so that a
   * visitor who merely looks changes nothing. `oldName` names the value that the edit replaces.
   */
  stage<Value>(name: string, check: Check<Value>, edit: Edit<Value>, oldName?: string): void {
    this.#staged.set(name, { check, edit: edit as Edit<unknown>, oldName });
  }

  /** Stores the staged edits in order, up to the first that is refused, and deletes what they replace. */
  writeStaged(): void {
    for (const [name, { check }] of this.#staged) {
      const value = this.#readUnedited(name, check);
      if (value !== undefined && !this.#setItem(name, value)) return;
      this.#unstage(name);
    }
  }

  remove(name: string): void {
    this.writeStaged();
    this.#unstage(name);
    this.#memory.delete(name);
    this.#refused.delete(name);
    this.#recent.forget(name);
    this.#removeItem(name);
  }

  /** Offers storage the edits that it refused, in case it has room now. */
  catchUp(): void {
    let failures = 0;
    for (const name of [...this.#refused.keys()]) {
      if (!this.#offer(name) && ++failures === MAX_FAILURES) return;
    }
  }

  /** Call when another tab has written or removed this key, or with `null` has cleared storage. */
  hearOtherTab(key: string | null, isRemoved: boolean): void {
    const name = key?.slice(this.root.length);
    this.#mayHaveSpares = true;
    if (name === undefined || isRemoved) this.#recent.forget(name);
    else if (!this.#refused.has(name)) {
      const recent = this.#recent.touch(name);
      if (recent) this.#refused.set(name, recent);
    }
    this.catchUp();
  }

  /** The names that start with this text, in memory or in storage. */
  names(start: string): string[] {
    const stored = this.#attempt((backend) => this.#storedNames(backend)) ?? [];
    const all = new Set([...stored, ...this.#memory.keys(), ...this.#refused.keys()]);
    for (const [name, { oldName }] of this.#staged) if (all.has(oldName!)) all.add(name);
    return [...all].filter((name) => name.startsWith(start));
  }

  #readUnedited<Value>(name: string, check: Check<Value>): Value | undefined {
    const remembered = this.#memory.get(name);
    if (remembered !== undefined && check(remembered)) return remembered;
    const stored = this.readShared(name, check);
    return (this.#staged.get(name)?.edit(stored) as Value | undefined) ?? stored;
  }

  #unstage(name: string): void {
    const oldName = this.#staged.get(name)?.oldName;
    this.#staged.delete(name);
    if (oldName) this.#removeItem(oldName);
  }

  #removeItem(name: string): void {
    this.#attempt((backend) => backend.removeItem(this.root + name));
  }

  /** Tries to store a value with its waiting edits applied. Returns whether it is kept. */
  #offer(name: string): boolean {
    const { check, edits } = this.#refused.get(name)!;
    const before = this.#readUnedited(name, check);
    const after = edits.reduce((value, edit) => edit(value), before);
    if (!this.#open && after !== undefined) this.#memory.set(name, after);
    const isKept = !this.#open || after === before || this.#put(name, after);
    if (isKept) this.#refused.delete(name);
    return isKept;
  }

  #put(name: string, value: unknown): boolean {
    this.writeStaged();
    return this.#setItem(name, value);
  }

  /** Returns whether storage took the value. If not, the old one is still there. */
  #setItem(name: string, value: unknown): boolean {
    if (!this.#open || this.#stuck.has(name)) return false;
    const text = JSON.stringify(value);
    const isExpendable = name.startsWith(EXPENDABLE);
    this.#mayHaveSpares ||= isExpendable;
    const put = (backend: Backend) => {
      for (let spares: string[] | undefined; ;) {
        try {
          backend.setItem(this.root + name, text);
          this.#memory.delete(name);
          return true;
        } catch (error) {
          const growth = text.length - (backend.getItem(this.root + name)?.length ?? 0);
          const mayEvict = !isExpendable && growth < LARGE_VALUE;
          const spare = mayEvict && (spares ??= this.#spares(backend)).pop();
          if (!spare) throw error;
          backend.removeItem(this.root + spare);
        }
      }
    };
    return this.#attempt(put) ?? false;
  }

  /** The names of the stored values that may be deleted to make room. */
  #spares(backend: Backend): string[] {
    const names = this.#mayHaveSpares ? this.#storedNames(backend) : [];
    const spares = names.filter((name) => name.startsWith(EXPENDABLE));
    this.#mayHaveSpares = spares.length > 0;
    return spares;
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
