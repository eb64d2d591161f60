import { render, type TemplateResult } from 'lit';
import {
  COVERED,
  describeLook,
  EXPLODED,
  FLAG,
  isOpen,
  MINE,
  QUESTION,
  WRONG_FLAG,
} from '../engine/cell.js';
import { explodedArt, flagArt, mineArt, wrongFlagArt } from './art.js';
import { createPart, setAttributes } from './dom.js';
import type { Slot } from './strip.js';

/** Something laid over a cell's own look, such as a press, a hint or a probability. */
export interface Decoration {
  /** More part names, separated by spaces. */
  part: string;
  /** Added to the accessible name. */
  label?: string | undefined;
  /** Text or a picture, shown on a covered cell that has no picture of its own. */
  content?: string | TemplateResult | undefined;
}

const PARTS = Array.from({ length: WRONG_FLAG + 1 }, (_, look) => {
  const { state, count } = describeLook(look);
  return isOpen(look) ? `cell open count-${count}` : `cell ${state}`;
});

const ART: Partial<Record<number, TemplateResult>> = {
  [FLAG]: flagArt,
  [MINE]: mineArt,
  [EXPLODED]: explodedArt,
  [WRONG_FLAG]: wrongFlagArt,
};

const drawnArt = new Map<TemplateResult, Element>();

/** Lit draws each picture once. Cells get plain copies, which cost much less. */
function copyOf(art: TemplateResult): Node {
  if (!drawnArt.has(art)) {
    const holder = document.createDocumentFragment();
    render(art, holder);
    drawnArt.set(art, holder.firstElementChild!);
  }
  return drawnArt.get(art)!.cloneNode(true);
}

function hiddenText(text: string): HTMLElement {
  const span = document.createElement('span');
  span.setAttribute('aria-hidden', 'true');
  span.textContent = text;
  return span;
}

function textOf(look: number): string {
  if (look === QUESTION) return '?';
  return look && isOpen(look) ? String(look) : '';
}

/** A covered cell to clone the others from, so that a new board needs no further writes. */
export function createBlankCell(name: string): HTMLElement {
  return createPart(PARTS[COVERED], { role: 'gridcell', tabindex: -1, 'aria-label': name });
}

/** One recycled cell element. It remembers what it shows, and writes only what differs. */
export class CellView implements Slot {
  readonly element: HTMLElement;
  gap = 0;
  /** The look on show. `undefined` while the cell has a decoration, or still lacks its picture. */
  #plainLook: number | undefined = COVERED;
  #part = PARTS[COVERED];
  #label: string | null;
  #content: TemplateResult | string = '';
  #isTextHidden = false;
  #description = '';
  #indices = '';

  constructor(blank: HTMLElement, blankName: string) {
    this.element = blank.cloneNode() as HTMLElement;
    this.#label = blankName;
  }

  describe(text: string): void {
    if (text !== this.#description)
      this.element.ariaDescription = (this.#description = text) || null;
  }

  /** The Orca screen reader fails where earlier cells are not in the DOM, unless indices are text too. */
  spellIndices(row: number, col: number): void {
    const indices = `${row} ${col}`;
    if (indices === this.#indices) return;
    this.#indices = indices;
    setAttributes(this.element, {
      'aria-rowindextext': row + 1,
      'aria-colindextext': `${col + 1}, `,
    });
  }

  /** Returns whether the cell needs a new picture. Unless `mayDraw`, a later call must draw it. */
  paint(
    look: number,
    label: string,
    decorations: readonly Decoration[],
    mayDraw: boolean,
  ): boolean {
    if (look === this.#plainLook && label === this.#label && !decorations.length) return false;
    const { element } = this;
    let part = PARTS[look];
    let content: string | TemplateResult = textOf(look);
    for (const decoration of decorations) {
      part += ` ${decoration.part}`;
      if (decoration.label) label += `, ${decoration.label}`;
      if (!isOpen(look)) content = decoration.content ?? content;
    }
    content = ART[look] ?? content;

    if (part !== this.#part) element.setAttribute('part', (element.className = this.#part = part));
    if (label !== this.#label) element.setAttribute('aria-label', (this.#label = label));
    const isNewPicture = content !== this.#content && typeof content !== 'string';
    const isPutOff = isNewPicture && !mayDraw;
    this.#plainLook = decorations.length || isPutOff ? undefined : look;
    if (isPutOff) content = '';
    // Some screen readers prefer a cell's text to its label, which may say more.
    const isHidden = typeof content === 'string' && content !== '' && content !== label;
    if (content !== this.#content || isHidden !== this.#isTextHidden) {
      this.#content = content;
      this.#isTextHidden = isHidden;
      if (typeof content !== 'string') element.replaceChildren(copyOf(content));
      else if (isHidden) element.replaceChildren(hiddenText(content));
      else element.textContent = content;
    }
    return isNewPicture;
  }
}
