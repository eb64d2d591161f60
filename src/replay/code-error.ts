export type CodeErrorReason = 'not-a-code' | 'damaged' | 'newer' | 'too-large' | 'unsupported';

/** Why a text or a file cannot be opened as a game, or a game not written. A code is never quoted. */
export class CodeError extends Error {
  override readonly name = 'CodeError';
  /** The kind of problem, for choosing a translated message. */
  readonly reason: CodeErrorReason;

  constructor(reason: CodeErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function damaged(problem: string): CodeError {
  return new CodeError('damaged', `The game code is damaged: ${problem}.`);
}

export function tooLarge(problem: string): CodeError {
  return new CodeError('too-large', `The game code is too large: ${problem}.`);
}
