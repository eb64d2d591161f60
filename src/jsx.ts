import type { MineSweeperEventMap } from './element/events.js';
import type { MineSweeper } from './element/mine-sweeper.js';
import type { Config } from './session/config-in-force.js';

type AttributeName<Property> = Property extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : '';

type Switch = 'on' | 'off';

/** Server rendering drops `false`, which would leave a switch that is on by default on. */
interface SpecialValues {
  questionMarks: Switch;
  storage: Switch;
  worker: Switch;
  autoPause: Switch;
  controls: string;
  seed: string | number;
}

type Value<Property extends keyof Config> = Property extends keyof SpecialValues
  ? SpecialValues[Property]
  : Config[Property] extends boolean
    ? boolean | Switch
    : Config[Property] extends number
      ? number | `${number}`
      : Config[Property];

/** The attributes and the listeners, such as `ongame-win`, as JSX writes them. */
export type MineSweeperProps = {
  [Property in Exclude<keyof Config, 'lang'> as AttributeName<Property>]?:
    Value<Property> | null | undefined;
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
