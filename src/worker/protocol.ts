import type { Task } from '../engine/task.js';
import type * as tasks from '../solver/tasks.js';

type Tasks = typeof tasks;

export type TaskName = Extract<keyof Tasks, `${string}Task`>;
export type TaskArguments<Name extends TaskName> = Parameters<Tasks[Name]>;
export type TaskResult<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Task<infer Result> ? Result : never;

export interface Job {
  name: TaskName;
  args: unknown[];
}

export interface JobOptions {
  /** Aborting rejects the job with the signal's reason. */
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

/** A request without a job cancels the one with its id. */
export interface Request {
  id: number;
  job?: Job;
}

export type Reply =
  | { kind: 'ready' }
  | { kind: 'progress'; id: number; share: number }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'failure'; id: number; message: string; cause: unknown };
