export function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
}

/** Hosts style by part name. The widget's own styles use the same names as classes, for speed. */
export function createPart(name: string, attributes: Record<string, string | number> = {}) {
  const element = document.createElement('div');
  setAttributes(element, { part: name, class: name, ...attributes });
  return element;
}

/** An internal element, which has no part name for hosts to style. */
export function createDiv(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}
