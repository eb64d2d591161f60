const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A classic script is decoded in its page's encoding, so only ASCII reads the same everywhere. */
export const asciiOnly = (code) => code.replaceAll(/[\x80-\uffff]/g, escape);
