import { attributeName } from './attribute-name.js';

export type ErrorCode = 'attribute' | 'layout' | 'game' | 'storage' | 'load' | 'no-guess' | 'room';

/** Something that went wrong, in English, for the host's developer. */
export interface Problem {
  code: ErrorCode;
  message: string;
}

const QUOTED_LENGTH = 40;

export function invalidValue(
  property: string,
  text: string,
  advice: string,
  code: ErrorCode = 'attribute',
): Problem {
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return { code, message: `${attributeName(property)}="${quoted}" is not valid. ${advice}` };
}
