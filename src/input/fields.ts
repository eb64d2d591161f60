const TYPING = [
  'keydown',
  'keypress',
  'keyup',
  'beforeinput',
  'input',
  'paste',
  'compositionstart',
  'compositionupdate',
  'compositionend',
];

export function isField(target: EventTarget | null): boolean {
  return (target as Element).matches('input, select, textarea');
}

/** From outside a shadow root a field looks like any element, so a page's shortcuts would take its keys. */
export function keepTypingInside(root: Node): void {
  const keep = (event: Event) => {
    // A page may need these two, for a dialog around the widget.
    const isPagesKey = ['Tab', 'Escape'].includes((event as KeyboardEvent).key);
    // A slotted field is the page's own.
    if (isField(event.target) && root.contains(event.target as Node) && !isPagesKey)
      event.stopPropagation();
  };
  for (const type of TYPING) root.addEventListener(type, keep);
}
