/** A text for each plural category that the language has. The value `count` picks one. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** `{name}` in a text stands for a value. Numbers are written in the language's format. */
export type Message = string | Plural;

export type Values = Record<string, string | number>;

export type Translate<English> = (key: keyof English & string, values?: Values) => string;
