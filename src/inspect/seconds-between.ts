import { millisecondsInSecond } from 'date-fns/constants';
import { millisOf } from '../json/time.js';

/** Whole seconds, if both times can be read. Never negative: the times may come from two machines' clocks. */
export function secondsBetween(from: unknown, to: unknown): number | undefined {
  const [start, end] = [millisOf(from), millisOf(to)];
  if (start === undefined || end === undefined) return undefined;
  return Math.max(Math.floor((end - start) / millisecondsInSecond), 0);
}
