export type { Stats } from '../engine/statistics.js';
export type { CodeError, CodeErrorReason } from './code-error.js';
export { verify, type Verification, type VerifiedConfig, type VerifyOptions } from './verify.js';
