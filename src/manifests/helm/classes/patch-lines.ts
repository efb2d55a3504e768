// Writes a new value into the lines of a class's patches. A line that stays keeps its text, with its actions.
import { stringify } from 'yaml';
import { isEqual } from '../../../json/equal.js';
import { valueAt } from '../../../json/path.js';
import { isFields } from '../../../json/read.js';
import { leadAt, newPart } from '../edit/parts.js';
import type { NewPart } from '../edit/presence.js';
import { literal } from '../read/code.js';
import { contentOf, keyOf, keyTextOf, type Part } from '../read/outline.js';

/** A class has Go templates of its own, which Helm must print and not run. */
function escaped(line: string): string {
  return line.replace(/\{\{(?:.*\}\})?/g, (found) => `{{ ${found.includes('`') ? literal(found) : `\`${found}\``} }}`);
}

function printedAnew(origin: Part, value: unknown): NewPart {
  const isItem = origin.type === 'item';
  const text = stringify(isItem ? [value] : { [keyOf(origin) ?? keyTextOf(origin)]: value }, {
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false,
    lineWidth: 0,
  });
  const lines = text.replace(/\n$/, '').split('\n').map(escaped);
  return {
    ...newPart(origin, 'text', origin.column, lines.join(leadAt(origin.column)).replace(/\n +(?=\n)/g, '\n')),
    lead: origin.lead,
    above: origin.above,
    type: origin.type,
  };
}

function itemsWithValue(part: Part, old: readonly unknown[], now: readonly unknown[]): NewPart[] {
  const items = contentOf(part);
  const unused = new Set(old.keys());
  const indexes = now.map((item) => {
    const index = [...unused].find((one) => isEqual(old[one], item));
    return index !== undefined && unused.delete(index) ? index : undefined;
  });
  const asides = part.children.filter(({ type }) => type === 'aside');
  const written = now.flatMap((value, position) => {
    const [next] = unused;
    const index = indexes[position] ?? next;
    if (index !== undefined) unused.delete(index);
    const item = index === undefined ? undefined : items[index];
    if (item && index !== undefined) return withNewValue(item, old[index], value);
    return items.slice(0, 1).map((first) => printedAnew({ ...first, above: [] }, value));
  });
  const comments = [...unused].flatMap((index) => items[index]?.above ?? []);
  return [...asides, ...comments, ...written];
}

/** The part, which prints `old` on every branch, made to print `now`. */
export function withNewValue(part: Part, old: unknown, now: unknown): NewPart {
  if (isEqual(old, now)) return part;
  const members = contentOf(part);
  if (
    Array.isArray(old) &&
    Array.isArray(now) &&
    members.length === old.length &&
    members[0]?.type === 'item' &&
    now.length > 0
  ) {
    return { ...part, children: itemsWithValue(part, old, now) };
  }
  const [first] = members;
  if (!isFields(old) || !isFields(now) || first?.type !== 'entry') return printedAnew(part, now);
  const kept = part.children.flatMap((child) => {
    const key = keyOf(child);
    if (key === undefined) return child;
    return key in now ? withNewValue(child, valueAt(old, [key]), now[key]) : child.above;
  });
  const added = Object.keys(now)
    .filter((key) => !(key in old))
    .map((key) => printedAnew(newPart(first, 'entry', first.column, `${key}:`), now[key]));
  return { ...part, children: [...kept, ...added] };
}
