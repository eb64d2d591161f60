/* How a cell that is pointed out looks, on the board and in its note. */
import type { TemplateResult } from 'lit';
import { NO_CELL } from '../../engine/grid.js';
import { lineIcon, mineArt } from '../../view/art.js';
import type { Decoration } from '../../view/cell.js';
import { ICONS } from '../../view/icons.js';
import { note, type NoteOptions } from '../../view/note.js';
import { showCells } from '../../view/show-cells.js';
import type { FeatureScreen, SceneFacts } from '../feature.js';
import { withKey } from '../shared/advice.js';
import { TICK } from '../shared/icons.js';
import { showMessages } from '../shared/messages.js';
import { roundRisk } from '../shared/risk.js';
import { ACTIONS, isPair, type Lesson } from './explain.js';
import { hintMessages } from './messages.js';

/** A cell that is pointed out, with the cells that prove it. After a loss there may be no such cell. */
export interface Pointed extends Pick<Lesson, 'index' | 'numbers' | 'related' | 'risk'> {
  on: SceneFacts;
  reason?: Lesson['reason'];
  /** What to do with the cell, where a move can be made. */
  action?: Lesson['action'] | undefined;
  /** A function, so that the text follows a change of language. */
  brief(): string;
}

const EYE = 'M2 12q10-13 20 0q-10 13-20 0M12 10a2 2 0 1 0 .01 0';
const SAFE: Decoration = { part: 'hint hint-safe', content: lineIcon(TICK, 'picture') };
const MINE: Decoration = { part: 'hint hint-mine', content: mineArt };

/** The cells of each proof as sets, since every cell in view asks whether it is one of them. */
const proofs = new WeakMap<Pointed, Record<'numbers' | 'related', Set<number>>>();

function lookOf(risk: number): Decoration {
  const guess = { part: 'hint hint-guess', content: `${Math.round(roundRisk(risk) * 100)}%` };
  return risk === 0 ? SAFE : risk === 1 ? MINE : guess;
}

/** The cells that are marked, the most telling first. */
export function cellsOf({ index, numbers, related }: Pointed): number[] {
  return index === NO_CELL ? [] : [index, ...numbers, ...related];
}

export function decorationAt(
  screen: FeatureScreen,
  pointed: Pointed,
  index: number,
): Decoration | undefined {
  const t = screen.translator(hintMessages);
  if (index === pointed.index) return { ...lookOf(pointed.risk), label: t('hintCell') };
  if (!proofs.has(pointed))
    proofs.set(pointed, { numbers: new Set(pointed.numbers), related: new Set(pointed.related) });
  const { numbers, related } = proofs.get(pointed)!;
  if (!numbers.has(index)) return related.has(index) ? { part: 'related' } : undefined;
  const letter = isPair(pointed.reason) && 'AB'[pointed.numbers.indexOf(index)];
  if (!letter) return { part: 'proof', label: t('proofCell') };
  return { part: `proof proof-${letter.toLowerCase()}`, label: `${t('proofCell')} ${letter}` };
}

/** Its button makes the move. Where none can be made, it finds the cell on a board that pans. */
export function pointedNote(
  screen: FeatureScreen,
  pointed: Pointed,
  makeMove: (index: number) => void,
): TemplateResult {
  const { index, action, risk } = pointed;
  if (index === NO_CELL) return note(pointed.brief());
  const t = screen.translator({ ...hintMessages, ...showMessages });
  const { viewport } = screen.board;
  const move: NoteOptions['action'] = action && [
    t(ACTIONS[action]),
    () => makeMove(index),
    action === 'reveal' ? TICK : ICONS.flagMode,
  ];
  const find: NoteOptions['action'] = [
    t('showMe'),
    () => showCells(viewport, cellsOf(pointed)),
    EYE,
  ];
  const { part, content } = lookOf(risk);
  const sentence = withKey(part.slice('hint '.length), risk % 1 ? '?' : content, pointed.brief());
  return note(sentence, { action: move ?? (viewport.canZoom ? find : undefined) });
}
