import type { Attributes, Natural, Property, Values } from './config/attributes.js';
import type { MineSweeperEventMap } from './element/events.js';
import type { MineSweeper } from './element/mine-sweeper.js';

type AttributeName<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : '';

type Switch = 'on' | 'off';

/** Server rendering drops `false`, which would leave a switch that is on by default on. */
type Value<Name extends Property> = Values[Name] extends boolean
  ? Switch | (Attributes[Name] extends { byDefault: true } ? never : boolean)
  : Values[Name] extends readonly string[]
    ? string
    : Values[Name] | (Natural<Name> extends number ? number | `${number}` : never);

/** The attributes and the listeners, such as `ongame-win`, as JSX writes them. */
export type MineSweeperProps = {
  [Name in Property as AttributeName<Name>]?: Value<Name> | null | undefined;
} & {
  [Type in keyof MineSweeperEventMap as `on${Type}`]?:
    ((event: MineSweeperEventMap[Type]) => void) | undefined;
};

/** Borrows the props of a plain element, so that no type of React's has to be imported. */
type ReactProps<Elements> = MineSweeperProps &
  (Elements extends { section: infer Plain } ? Omit<Plain, 'ref' | 'children'> : unknown) & {
    ref?:
      | { current: MineSweeper | null }
      | ((element: MineSweeper | null) => unknown)
      | null
      | undefined;
  };

// @ts-expect-error React is no dependency. In a declaration file, a missing module is no error.
declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'mine-sweeper': ReactProps<IntrinsicElements>;
    }
  }
}
