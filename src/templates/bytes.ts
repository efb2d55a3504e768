// Go's strings are bytes and ours are text. The two meet here.
import { unsupported } from './fault.js';

/** The text that these UTF-8 bytes spell. Go can hold any bytes in a string; we cannot, and do not pretend to. */
export function textFromBytes(bytes: Iterable<number>): string {
  const escaped = Array.from(bytes, (byte) => `%${hexDigits(byte, 2)}`).join('');
  try {
    return decodeURIComponent(escaped);
  } catch {
    return unsupported('the string would not be valid UTF-8');
  }
}

export function hexDigits(code: number, count: number): string {
  return code.toString(16).padStart(count, '0');
}

/** Orders as Go does, by bytes, which is by code points. */
export function compareBytes(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return Math.sign((a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1));
}
