export const MAX_NAME_LENGTH = 32;

/** One line of at most that many characters, with none that turns the text around it. */
export function tidyName(name: string): string {
  const line = name.replaceAll(/[\p{Cc}\s]+/gu, ' ').replaceAll(/[\p{Bidi_Control}\p{Cs}]/gu, '');
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}
