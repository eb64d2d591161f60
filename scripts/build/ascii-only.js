/** A classic script is decoded in its page's encoding, so only ASCII reads the same everywhere. */
export function asciiOnly() {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii-only',
    renderChunk: { order: 'post', handler: (code) => code.replaceAll(/[\x80-\uffff]/g, escape) },
  };
}
