import { formatTime, millisOf } from '../../json/time.js';

/** A time as the controller writes it again. */
export function inUtc(time: string | undefined): string | undefined {
  const millis = millisOf(time);
  return millis === undefined ? undefined : formatTime(millis);
}
