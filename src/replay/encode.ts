import { NO_CELL } from '../engine/grid.js';
import { FIRST_CLICKS } from '../engine/placement.js';
import { listFields } from './fields.js';
import {
  ACTIONS,
  ALPHABET,
  bitLength,
  CHARACTER_BITS,
  checksum,
  NEAR_BITS,
  NEAR_CENTRE,
  NEAR_SIDE,
  PLAIN_ORDER,
  VERSION,
} from './format.js';
import type { GameRecord } from './record.js';

/**
 * Writes a record as a URL-safe code, in the format of docs/codes.md. This loads after every best
 * time, so it trusts its record and leaves all checking to `decode`.
 */
export function encode(record: GameRecord): string {
  const { setup, layout, moves, timeToBeat } = record;
  const { rows, cols } = setup;
  let code = `ms${VERSION}-`;
  let pending = 0;
  let pendingBits = 0;

  // Arithmetic stands in for shifts, which stop at 32 bits.
  const writeBits = (value: number, width: number) => {
    pending = pending * 2 ** width + value;
    for (pendingBits += width; pendingBits >= CHARACTER_BITS;) {
      const unit = 2 ** (pendingBits -= CHARACTER_BITS);
      code += ALPHABET[Math.floor(pending / unit)];
      pending %= unit;
    }
  };
  const writeSwitch = (isOn: boolean) => writeBits(isOn ? 1 : 0, 1);
  const writeNumber = (value: number, order = PLAIN_ORDER) => {
    const shifted = value + 2 ** order;
    const width = bitLength(shifted);
    writeBits(0, width - order - 1);
    writeBits(shifted, width);
  };
  const writeList = (values: number[]) => {
    // The average length is close to the best order, and one long think barely moves it.
    const totalBits = values.reduce((sum, value) => sum + bitLength(value), 0);
    const order = Math.round(totalBits / values.length) || 0;
    writeNumber(values.length);
    writeNumber(order);
    for (const value of values) writeNumber(value, order);
  };
  const writeSteps = (values: readonly number[]) =>
    writeList(values.map((value, at) => value - (values[at - 1] ?? 0)));

  [rows, cols, setup.mines, record.elapsedMs, (timeToBeat ?? -1) + 1].forEach((value) =>
    writeNumber(value),
  );
  writeBits(FIRST_CLICKS.indexOf(setup.firstClick), 2);
  [setup.flagLimit, setup.winByFlags, setup.noGuess, setup.fixed, record.ranked, !!layout].forEach(
    writeSwitch,
  );
  for (const text of [setup.seed, setup.daily]) {
    writeList((text ?? '').split('').map((unit) => unit.charCodeAt(0)));
  }
  writeNumber((setup.start ?? NO_CELL) + 1);
  for (const [tag, values] of listFields(setup, moves)) {
    writeNumber(tag, 0);
    writeList(values);
  }
  writeNumber(0, 0);
  if (layout) {
    const mines: number[] = [];
    layout.isMine.forEach((isMine, index) => isMine && mines.push(index));
    writeSteps(mines);
    writeSteps(layout.open);
    writeNumber(layout.start + 1);
    writeSteps(layout.flags);
  }
  writeSteps(moves.map((move) => move.time));

  const cellBits = bitLength(rows * cols - 1);
  const isMine = layout?.isMine.slice();
  let previous = 0;
  for (const { action, index, toQuestion, redrawn = [] } of moves) {
    if (index === NO_CELL) {
      writeBits(0b1100 + ACTIONS.indexOf(action), 4);
      continue;
    }
    // The usual move marks a mine or opens a safe cell, so its cell implies its action.
    const isUsual = !toQuestion && (action === 'mark') === !!isMine?.[index];
    const down = Math.floor(index / cols) - Math.floor(previous / cols) + NEAR_CENTRE;
    const across = (index % cols) - (previous % cols) + NEAR_CENTRE;
    if (isUsual && [down, across].every((offset) => offset >= 0 && offset < NEAR_SIDE)) {
      writeBits(down * NEAR_SIDE + across, 1 + NEAR_BITS);
    } else {
      if (isUsual) writeBits(0b10, 2);
      else writeBits(0b11110 + +toQuestion, 5);
      writeBits(index, cellBits);
    }
    previous = index;
    for (const cell of redrawn) isMine![cell] ^= 1;
  }
  // Enough zeros to finish a character that has begun, and too few to make another.
  writeBits(0, CHARACTER_BITS - 1);
  return code + checksum(code);
}
