import type { Messages } from './messages.js';

export type LocaleLoader = () => Promise<{ default: Messages }>;

/** The built-in languages besides English. Each import is literal, so that bundlers follow it. */
export const BUILT_IN_LOCALES = new Map<string, LocaleLoader>([
  ['zh', () => import('./locales/zh.js')],
  ['es', () => import('./locales/es.js')],
  ['fr', () => import('./locales/fr.js')],
  ['de', () => import('./locales/de.js')],
  ['ja', () => import('./locales/ja.js')],
  ['ru', () => import('./locales/ru.js')],
  ['ar', () => import('./locales/ar.js')],
]);
