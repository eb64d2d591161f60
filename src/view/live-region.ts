type Sentence = { readonly text: string };

/** Sentences may be added for a long time, as when players come and go in a room. */
const MAX_SENTENCES = 20;

const nodes = new WeakMap<Sentence, Element>();

function nodeOf(sentence: Sentence): Element {
  const node = nodes.get(sentence) ?? document.createElement('span');
  if (!nodes.has(sentence))
    nodes.set(sentence, Object.assign(node, { textContent: sentence.text }));
  return node;
}

/**
 * A screen reader reads each node that is added here, so each sentence object has its own, which is
 * never moved. Lit's `repeat` would leave a comment behind for each one that it removes (Lit 3.3).
 */
export function fillLiveRegion(region: Element, sentences: readonly Sentence[]): void {
  const wanted = sentences.slice(-MAX_SENTENCES).map(nodeOf);
  for (const node of [...region.children]) if (!wanted.includes(node)) node.remove();
  region.append(...wanted.filter((node) => node.parentNode !== region));
}
