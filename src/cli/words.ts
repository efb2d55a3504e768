import { getSystemErrorMap } from 'node:util';

/** `1 file`, `3 files`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Node's own message for a failed system call would repeat the path, and name the call. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return getSystemErrorMap().get('errno' in error ? Number(error.errno) : 0)?.[1] ?? error.message;
}
