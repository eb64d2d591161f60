const SLACK = 1;

/** A select cuts its text off without overflowing, so it is compared with its natural width. */
function isSqueezed(select) {
  const copy = select.cloneNode();
  copy.append(select.selectedOptions[0].cloneNode(true));
  copy.style.cssText = 'position: absolute; width: auto; min-width: 0; max-width: none';
  select.after(copy);
  const needed = copy.offsetWidth;
  copy.remove();
  return needed > select.offsetWidth + SLACK;
}

/** Whether text leaves a box around it: sideways any, and downwards one that hides what does. */
function overflows(node) {
  const range = new Range();
  range.selectNode(node);
  const text = range.getBoundingClientRect();
  let canScrollTo = false;
  for (let parent = node.parentElement; parent; parent = parent.parentElement) {
    const { display, overflowY } = getComputedStyle(parent);
    if (display === 'inline' || display === 'contents') continue;
    const box = parent.getBoundingClientRect();
    if (text.left < box.left - SLACK || text.right > box.right + SLACK) return true;
    canScrollTo ||= overflowY === 'auto' || overflowY === 'scroll';
    const isBounding = overflowY !== 'visible' || parent.matches('button, [part~=frame]');
    if (isBounding && !canScrollTo && text.bottom > box.bottom + SLACK) return true;
  }
  return text.left < 0 || text.right > innerWidth;
}

/** The texts of a game that cannot be read whole. The cells, which may pan, are left out. */
export function clippedText({ shadowRoot }) {
  const clipped = [];
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest('[role=grid], .unseen, select, textarea')) continue;
    if (parent.checkVisibility({ visibilityProperty: true }) && overflows(node)) {
      clipped.push(node.data.trim());
    }
  }
  const squeezed = [...shadowRoot.querySelectorAll('select')].filter(isSqueezed);
  return [...clipped, ...squeezed.map((select) => select.selectedOptions[0].text)];
}
