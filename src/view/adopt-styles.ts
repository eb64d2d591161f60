import type { CSSResultOrNative } from 'lit';

/** A sheet belongs to one document, and a host may move the widget into a frame or another window. */
const copiesByDocument = new WeakMap<Document, WeakMap<CSSResultOrNative, CSSStyleSheet>>();

function sheetFor(style: CSSResultOrNative, page: Window & typeof globalThis): CSSStyleSheet {
  if (page === window) return 'cssText' in style ? style.styleSheet! : style;
  const copies = copiesByDocument.get(page.document) ?? new WeakMap();
  copiesByDocument.set(page.document, copies);
  if (!copies.has(style)) {
    const rules = 'cssText' in style ? [style] : Array.from(style.cssRules);
    const copy = new page.CSSStyleSheet();
    copy.replaceSync(rules.map(({ cssText }) => cssText).join('\n'));
    copies.set(style, copy);
  }
  return copies.get(style)!;
}

/**
 * Makes sure that a shadow root has these styles, ahead of any others. Lit adopts an element's static
 * styles once; this adds those that load later, and puts them all back in another document.
 */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const { ownerDocument, adoptedStyleSheets: adopted } = root;
  const page = ownerDocument.defaultView;
  if (!page) return;
  const wanted = styles.map((style) => sheetFor(style, page));
  if (wanted.some((sheet) => !adopted.includes(sheet))) {
    root.adoptedStyleSheets = [...new Set([...wanted, ...adopted])];
  }
}
