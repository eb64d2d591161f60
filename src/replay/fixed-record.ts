import type { Layout } from '../engine/layout.js';
import { PLAIN_RULES } from '../engine/setup.js';
import { blankRecord, type GameRecord } from './record.js';

/** A board that comes from elsewhere, under the plain rules. */
export function fixedRecord(layout: Layout): GameRecord {
  const { rows, cols, mines } = layout;
  return blankRecord({ rows, cols, mines, ...PLAIN_RULES, fixed: true }, layout);
}
