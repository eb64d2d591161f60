import { DOTS_ARE_OPEN } from '../engine/impossible.js';
import { CodeError } from '../replay/code-error.js';

export const broken = (problem: string) =>
  new CodeError('damaged', `The file is damaged: ${problem}.`);

export const unsupported = (what: string) =>
  new CodeError('unsupported', `The file is not supported: ${what}.`);

export const unwritable = (why: string) =>
  new CodeError('unsupported', `This game cannot be written so: ${why}.`);

export const oversized = (what: string) =>
  new CodeError('too-large', `The file is too large: ${what}.`);

/** What an input that holds no game is, as far as that is known. */
export type Finding = 'unknown' | 'player-data' | 'several' | 'crosses' | 'dots';

const SENTENCES: Record<Finding, string> = {
  unknown: 'This is no game, board or position.',
  'player-data': 'This is a file of statistics and settings. Import it under Statistics.',
  several: 'This holds more than one board or position. Paste one alone.',
  crosses:
    'This could be a layout, where x is a mine, or a position. For a position, write # for each covered cell.',
  dots: DOTS_ARE_OPEN,
};

/** Its message is one plain sentence, which the widget has in every language, and then any detail. */
export class NoGameError extends CodeError {
  readonly finding: Finding;
  readonly detail: string;

  constructor(finding: Finding, detail = '') {
    super('not-a-code', `${SENTENCES[finding]} ${detail}`.trim());
    this.finding = finding;
    this.detail = detail;
  }
}

export const severalBoards = () => new NoGameError('several');
