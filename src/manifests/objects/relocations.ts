import { type Path, startsWith, valueAt } from '../../json/path.js';
import { fieldsOf, isFields, itemsOf } from '../../json/read.js';
import type { Relocation, Rewrite } from './change.js';
import { isNamedList, type MovedField, referenceFieldsOf, withItemsOf } from './moved-fields.js';
import { withValuesAt } from './paths.js';

function entryRelocations({ from, move, value }: MovedField, to: Path, converted: unknown): Relocation[] {
  const indexes = new Map(itemsOf(valueAt(converted, to)).map((item, index) => [fieldsOf(item).name, index]));
  return Object.keys(fieldsOf(value)).map((name) => {
    const index = indexes.get(name);
    const inItem = move.codec === 'arguments' ? ['value'] : [];
    return { from: [...from, name], to: index === undefined ? undefined : [...to, index, ...inItem] };
  });
}

function relocationsOfField(field: MovedField, converted: unknown): Relocation[] {
  const { from, move, value } = field;
  const to = move.to && withItemsOf(from, move.to);
  const own = { from, to };
  if (!to || !isFields(value)) return [own];
  if (isNamedList(move)) return [own, ...entryRelocations(field, to, converted)];
  const newKey = referenceFieldsOf(move)?.get('apiVersion');
  return newKey && 'apiVersion' in value ? [own, { from: [...from, 'apiVersion'], to: [...to, newKey] }] : [own];
}

/** Where the conversion has put each field that did not stay where it was. */
export function relocationsOf(fields: readonly MovedField[], converted: unknown): Relocation[] {
  return fields.filter(({ isReached }) => isReached).flatMap((field) => relocationsOfField(field, converted));
}

/** The relocations inside `from` and `to`, with other paths in place of those two. */
export function rebased(relocations: readonly Relocation[], from: [Path, Path], to: [Path, Path]): Relocation[] {
  const rebase = (path: Path | undefined, [old, next]: [Path, Path]): Path | undefined =>
    path && path.length > old.length && startsWith(path, old) ? [...next, ...path.slice(old.length)] : undefined;
  return relocations.flatMap((relocation) => {
    const start = rebase(relocation.from, from);
    return start ? [{ from: start, to: rebase(relocation.to, to) }] : [];
  });
}

/** One rewrite of a value, from rewrites of the parts at the given paths. */
export function combined(value: unknown, parts: readonly (readonly [Path, Rewrite])[]): Rewrite {
  return {
    value: withValuesAt(
      value,
      parts.map(([path, part]) => [path, part.value]),
    ),
    relocations: parts.flatMap(([path, part]) =>
      part.relocations.map(({ from, to }) => ({ from: [...path, ...from], to: to && [...path, ...to] })),
    ),
  };
}
