/* The kinds of row in the table of attributes. */
import type { ValueReader } from './value-reader.js';

/**
 * - `option`: a member of the resolved config. A change leaves the game alone.
 * - `setting`: a member of its `settings`. Where the host sets none, the player's choice applies.
 * - `changesBoard`: a member of its `board`. A change starts a new game.
 * - `namesBoard`: as `changesBoard`, and a host who sets it takes the choice of board from the player.
 */
export type Role = 'option' | 'setting' | 'changesBoard' | 'namesBoard';

/** Gives `null` for a value that is not set or cannot be read. */
type Read<Value> = <Name extends string>(reader: ValueReader<Name>, name: Name) => Value | null;

/** `Natural` is what the property takes besides text, and `Value` is what `config` gives. */
export interface Row<Natural, Value> {
  readonly role: Role;
  /** On a switch, empty text means "on". On anything else it means "not set". */
  readonly isSwitch?: boolean;
  readonly read?: Read<Value>;
  readonly byDefault?: Value;
  /** For the compiler only. No row holds this at run time. */
  readonly types?: { natural: Natural; value: Value };
}

/** The row of an attribute that can be read without regard to any other. */
export interface PlainRow<Natural, Value, Of extends Role> extends Row<Natural, Value> {
  readonly role: Of;
  readonly read: Read<Value>;
}

export function onOff<Of extends Role, Default extends boolean>(
  role: Of,
  byDefault: Default,
  read: Read<boolean> = (reader, name) => reader.switch(name),
): PlainRow<boolean, boolean, Of> & { readonly byDefault: Default } {
  return { role, byDefault, isSwitch: true, read };
}

export function keyword<Of extends Role, Word extends string>(
  role: Of,
  byDefault: NoInfer<Word>,
  words: readonly Word[],
): PlainRow<Word, Word, Of> {
  return { role, byDefault, read: (reader, name) => reader.keyword(name, words) };
}

export function text<Of extends Role, Default extends string | null>(
  role: Of,
  byDefault: Default,
  read: Read<string> = (reader, name) => reader.text(name),
): PlainRow<string, string | Default, Of> {
  return { role, byDefault, read };
}

/** An attribute that is read together with others, in `host-board.ts` or `resolve.ts`. */
export function dependent<Natural, Value = string | null>(role: Role): Row<Natural, Value> {
  return { role };
}
