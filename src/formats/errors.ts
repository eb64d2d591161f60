import { CodeError } from '../replay/code-error.js';

export const broken = (problem: string) =>
  new CodeError('damaged', `The file is damaged: ${problem}.`);

export const unsupported = (what: string) =>
  new CodeError('unsupported', `The file is not supported: ${what}.`);

export const unwritable = (why: string) =>
  new CodeError('unsupported', `This game cannot be written so: ${why}.`);

export const oversized = (what: string) =>
  new CodeError('too-large', `The file is too large: ${what}.`);
