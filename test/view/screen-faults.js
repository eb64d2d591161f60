/* Runs in a page. Finds whatever a player could not read or press. */

const SLACK = 1;
const CONTROLS = 'button, input, select, textarea';
const NO_TEXT = '[role=grid], svg, .unseen, .footer .you, select, textarea';
const MARKED = '.hint, .proof, .related, .exploded, .moment-cell, .start';

const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

function isInside(inner, { left, top, right, bottom }) {
  const spare = [inner.left - left, inner.top - top, right - inner.right, bottom - inner.bottom];
  return spare.every((length) => length > -SLACK);
}

function sharedSide(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

/** Each line of text and each control that shows, other than the cells. */
function itemsOf(root) {
  const items = [];
  const { SHOW_TEXT, SHOW_ELEMENT, FILTER_ACCEPT, FILTER_REJECT, FILTER_SKIP } = NodeFilter;
  const walker = document.createTreeWalker(root, SHOW_TEXT | SHOW_ELEMENT, (node) => {
    if (node instanceof Text) return FILTER_ACCEPT;
    return node.matches(NO_TEXT) ? FILTER_REJECT : FILTER_SKIP;
  });
  for (let node; (node = walker.nextNode());) {
    const owner = node.parentElement;
    if (!node.data.trim() || !isShown(owner)) continue;
    const range = new Range();
    range.selectNode(node);
    // A line's box is taller than its letters, and may reach into the next.
    for (const { left, top, width, height } of range.getClientRects()) {
      const box = new DOMRect(left, top + height * 0.2, width, height * 0.6);
      if (width > 2) items.push({ name: node.data.trim(), owner, box, isText: true });
    }
  }
  for (const owner of root.querySelectorAll(CONTROLS)) {
    const name = owner.getAttribute('part') ?? owner.className;
    if (isShown(owner) && !owner.matches('.unseen, .edge-button'))
      items.push({ name, owner, box: owner.getBoundingClientRect() });
  }
  return items;
}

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

/** `null` for an item that is scrolled out of a box which shows that it scrolls. */
function faultOf({ owner, box }, root) {
  if (owner.matches('select') && isSqueezed(owner)) return 'is squeezed';
  for (let parent = owner; parent; parent = parent.parentElement) {
    const { overflowY, display } = getComputedStyle(parent);
    if (display === 'inline' || display === 'contents') continue;
    const outer = parent.getBoundingClientRect();
    const isScroller = /auto|scroll/.test(overflowY) && !parent.matches(CONTROLS);
    if (isScroller && parent.scrollHeight > parent.clientHeight + 2) {
      const isMarked = parent.parentElement.hasAttribute('data-more') || parent.scrollTop > 0;
      if (!isMarked) return 'is in a box that scrolls unmarked';
      if (box.bottom > outer.bottom || box.top < outer.top) return null;
    }
    const isBounding = parent.matches('button, .surface, .footer, .bar, .banner-room, .frame');
    if ((isBounding || overflowY !== 'visible') && !isInside(box, outer)) return 'is clipped';
    if (parent.matches('.surface')) break;
  }
  if (!isInside(box, new DOMRect(0, 0, innerWidth, innerHeight))) return 'is outside the window';
  if (owner.closest('[inert], .freeze, .countdown')) return undefined;
  const top = root.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  const isOwn = top && (owner.contains(top) || top.contains(owner) || top.matches('.unseen'));
  return isOwn ? undefined : `is covered by ${top?.className}`;
}

/** With `only`, a selector, just what is in those boxes has to be in the window. */
export function screenFaults({ shadowRoot: root }, only = '.frame') {
  const faults = [];
  const seen = [];
  for (const item of itemsOf(root)) {
    const fault = faultOf(item, root);
    if (fault === 'is outside the window' && !item.owner.closest(only)) continue;
    if (fault) faults.push(`"${item.name}" ${fault}`);
    if (fault !== null) seen.push(item);
  }
  for (const [at, a] of seen.entries()) {
    const isApart = (b) => !a.owner.contains(b.owner) && !b.owner.contains(a.owner);
    const other = seen.slice(at + 1).find((b) => isApart(b) && sharedSide(a.box, b.box) > 2);
    if (other) faults.push(`"${a.name}" and "${other.name}" overlap`);
  }

  const surface = root.querySelector('[part=surface]');
  const view = root.querySelector('[part=viewport]').getBoundingClientRect();
  for (const cell of isShown(surface) ? root.querySelectorAll(MARKED) : []) {
    const box = cell.getBoundingClientRect();
    const isCovered = sharedSide(box, surface.getBoundingClientRect()) > 2;
    if (isCovered && isShown(cell) && isInside(box, view))
      faults.push(`the surface covers "${cell.className}"`);
  }
  return faults;
}

/** All that must stay as it is, whatever is said. A review may zoom out, to show its two cells. */
export function boxesOf(element) {
  const part = (name) => element.shadowRoot.querySelector(`[part=${name}]`);
  const boxes = [element, part('viewport'), part('header')].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return `${width}×${height} at ${x},${y}`;
  });
  return { boxes: boxes.join('; '), board: part('board').offsetWidth };
}

export function hasMoved(element, before) {
  const { boxes, board } = boxesOf(element);
  return boxes !== before.boxes || (board !== before.board && element.status !== 'replaying');
}

const LANGUAGES = ['en', 'de', 'es', 'fr', 'ru', 'ja', 'zh', 'ar'];

export async function until(condition) {
  for (const deadline = Date.now() + 20_000; !condition(); await new Promise(requestAnimationFrame))
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
}

export async function settled(element) {
  while (!(await element.updateComplete));
  await new Promise(requestAnimationFrame);
}

/** The faults of the screen as it stands, in each language. It ends in English. */
export async function faultsInEveryLanguage(element, only) {
  const faults = [];
  for (const lang of LANGUAGES.toReversed()) {
    element.lang = lang;
    while (!(await element.updateComplete));
    await until(() => element.shadowRoot.querySelector('[part=frame]').lang === lang);
    for (const animation of element.shadowRoot.getAnimations()) animation.finish();
    if (!screenFaults(element, only).length) continue;
    // What follows from a change of size is done just before a frame is painted.
    await settled(element);
    await settled(element);
    faults.push(...screenFaults(element, only).map((fault) => `${lang}: ${fault}`));
  }
  return faults;
}
