import type { Messages } from './messages.js';

export type LocaleLoader = () => Promise<{ default: Messages }>;

/** The built-in languages besides English. Each import is literal, so that bundlers follow it. */
export const BUILT_IN_LOCALES = new Map<string, LocaleLoader>([]);
