import type { CSSResult } from 'lit';

/** A sheet belongs to one document, and a host may move the widget into a frame or another window. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** Sees to it that a shadow root has these styles, ahead of any that a subclass gave it. */
export function adoptStyles(root: ShadowRoot, styles: CSSResult[]): void {
  const { ownerDocument, adoptedStyleSheets: adopted } = root;
  const page = ownerDocument.defaultView;
  if (!page) return;
  const made = sheetsByDocument.get(ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(ownerDocument, made);

  for (const style of styles) {
    if (made.has(style)) continue;
    const sheet = new page.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    made.set(style, sheet);
  }
  const wanted = styles.map((style) => made.get(style)!);
  if (wanted.some((sheet) => !adopted.includes(sheet))) {
    root.adoptedStyleSheets = [...new Set([...wanted, ...adopted])];
  }
}
