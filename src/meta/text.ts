/** Orders by code unit, so that no result depends on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The first `limit` code points, which is how the API server counts. */
function head(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return Array.from(text.slice(0, limit * 2))
    .slice(0, limit)
    .join('');
}

export function fits(text: string, limit: number): boolean {
  return head(text, limit).length === text.length;
}

/** Cuts to `limit` code points, mark included. Lone surrogates are replaced, as the server would on every write. */
export function truncate(text: string, limit: number, mark = '... (truncated)'): string {
  return (fits(text, limit) ? text : head(text, limit - mark.length) + mark).toWellFormed();
}

export function pluralOf(noun: string): string {
  if (/(s|x|z|ch|sh)$/.test(noun)) return `${noun}es`;
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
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

/** Names a value from outside in a message, briefly and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(truncate(value, 80, '...'));
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return `a ${typeof value}`;
}
