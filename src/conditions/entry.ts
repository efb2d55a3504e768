import type { ObservedCondition } from './read.js';

function isBulleted(line: string): boolean {
  return /\*[\t\f\r ]/.test(line);
}

/** `* <heading>:` with a message attached, indented so that lists nest. */
export function bulletEntry(heading: string, message: string): string {
  const lines = message.split('\n');
  if (lines.length === 1 && !isBulleted(message)) return `* ${heading}: ${message}`;
  const indent = lines.every(isBulleted) ? '  ' : '    ';
  return [`* ${heading}:`, ...lines.map((line) => (isBulleted(line) ? indent : '  * ') + line)].join('\n');
}

export function summaryEntry({ type, reason, message }: ObservedCondition): string {
  return message ? bulletEntry(type, message) : `* ${type}: ${reason}`;
}
