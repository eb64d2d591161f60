/** The property of each attribute. */
export const PROPERTIES = [
  'rows',
  'cols',
  'mines',
  'level',
  'firstClick',
  'seed',
  'layout',
  'questionMarks',
  'chording',
  'flagLimit',
  'winByFlags',
  'noGuess',
  'daily',
  'theme',
  'sound',
  'controls',
  'storage',
  'storageKey',
  'autosave',
  'game',
  'worker',
  'links',
  'shareUrl',
  'fit',
  'easyFlags',
  'dimSolved',
  'bare',
  'readonly',
  'position',
  'highlight',
  'start',
  'autoPause',
  'server',
  'playerName',
  'src',
] as const;

export type Property = (typeof PROPERTIES)[number];

/** What the host has set, as it was given. */
export type GivenValues = Readonly<Partial<Record<Property, unknown>>>;

/** On a switch, empty text means "on". On anything else it means "not set". */
export const SWITCHES: readonly Property[] = [
  'questionMarks',
  'flagLimit',
  'winByFlags',
  'noGuess',
  'daily',
  'sound',
  'storage',
  'autosave',
  'worker',
  'links',
  'easyFlags',
  'dimSolved',
  'bare',
  'readonly',
  'autoPause',
];

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}
