import { escapeControls } from '../json/text.js';

/**
 * Go refuses a template with a `syntax` or an `execution` error too. After the other two, Go's answer is unknown:
 * `unsupported` needs a function that is not here or gives another result on each run, and `limit` needs too much work.
 */
export type FaultReason = 'syntax' | 'execution' | 'unsupported' | 'limit';

/** Why a template gave no result, and where. Lines and columns start at 1. */
export interface TemplateError {
  reason: FaultReason;
  /** What is wrong, without the position. */
  message: string;
  offset: number;
  line: number;
  column: number;
}

/** Ends the work on a template. It never leaves this folder: callers get a `TemplateError`. */
export class Fault extends Error {
  readonly reason: FaultReason;
  /** A function does not know where it was called, so the evaluator fills this in. */
  offset: number | undefined;

  constructor(reason: FaultReason, message: string, offset?: number) {
    super(message);
    this.reason = reason;
    this.offset = offset;
  }
}

export function syntaxFault(message: string, offset: number): never {
  throw new Fault('syntax', message, offset);
}

export function fail(message: string): never {
  throw new Fault('execution', message);
}

export function unsupported(message: string): never {
  throw new Fault('unsupported', message);
}

/** Places a caught fault in its text. Anything else is a bug of ours, and is thrown again. */
export function errorFrom(caught: unknown, text: string): TemplateError {
  if (!(caught instanceof Fault)) throw caught;
  const offset = Math.min(caught.offset ?? 0, text.length);
  const lines = text.slice(0, offset).split('\n');
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return { reason: caught.reason, message: escapeControls(caught.message), offset, line: lines.length, column };
}

/** `line 2, column 7: the function "tpl" is not defined`. */
export function describeTemplateError({ line, column, message }: TemplateError): string {
  return `line ${line}, column ${column}: ${message}`;
}
