/** Orders by code unit, so that no result depends on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The API server counts code points. */
export function fits(text: string, limit: number): boolean {
  return text.length <= limit || [...text.slice(0, limit * 2 + 1)].length <= limit;
}

/** Cuts to `limit` code points, mark included. Lone surrogates are replaced, as the server would on every write. */
export function truncate(text: string, limit: number, mark = '... (truncated)'): string {
  const points = text.length > limit ? [...text.slice(0, limit * 2 + 1)] : [];
  return (points.length > limit ? points.slice(0, limit - mark.length).join('') + mark : text).toWellFormed();
}

export function pluralOf(noun: string): string {
  return `${noun.replace(/([sxz]|[cs]h)$/, '$1e').replace(/([^aeiou])y$/, '$1ie')}s`;
}

/** `1 Machine`, `3 Machines`. */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : pluralOf(noun)}`;
}

/** `Machine a`, `Machines a, b, c, ... (2 more)`, in the order given. */
export function nameList(kind: string, names: readonly string[]): string {
  const more = names.length > 3 ? `, ... (${names.length - 3} more)` : '';
  return `${names.length === 1 ? kind : pluralOf(kind)} ${names.slice(0, 3).join(', ')}${more}`;
}

/** What could start a new line, drive a terminal or reorder the text around it. */
const UNPRINTABLE = /[\p{Control}\p{Line_Separator}\p{Paragraph_Separator}\p{Bidi_Control}]/gu;

/** Text from outside, made safe for a message: control, line-separator and bidi characters become `\u001b` and the like. */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Names a value from outside in a message, briefly and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return escapeControls(JSON.stringify(truncate(value, 80, '...')));
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  // `String` would call a method of the value, which may be missing or throw.
  return Object(value) === value ? 'an object' : escapeControls(String(value));
}
