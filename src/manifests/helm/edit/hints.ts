// Says what to write, where an action hides the fields.
import { type FieldMove, fieldMoves } from '../../../conversion/field-moves.js';
import { formatPath } from '../../../json/errors.js';
import { type Path, startsWith } from '../../../json/path.js';
import type { CodecName } from '../../../rules/rule.js';
import { withItemsOf } from '../../objects/moved-fields.js';
import { defaultsIn, drops, type Field, fieldIn, isList, keysOf } from './field.js';

const MAX_CHANGES = 4;
const MAX_DEPTH = 3;

const FORMS: Readonly<Partial<Record<CodecName, string>>> = {
  arguments: 'a list of { name, value }, sorted by name',
  duration: 'a number of seconds',
  reference: '{ apiGroup, kind, name }',
  templateReference: '{ apiVersion, kind, name }',
};

/** A path with `[]` for any item. */
export function pathText(path: Path): string {
  return formatPath(path.map((key) => (key === '[]' || typeof key === 'number' ? 0 : key))).replaceAll('[0]', '[]');
}

/** What nearly every chart has comes first. */
function rankOf({ to, codec }: FieldMove): number {
  return codec === 'arguments' ? 0 : to ? 1 : 2;
}

/** `in v1beta2, a becomes b; c is gone`. */
export function changesBelow(field: Field): string {
  const changes = fieldMoves(field.kind)
    .filter(({ from }) => from[0] === 'spec' && startsWith(withItemsOf(field.from, from), field.from))
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ from, to, codec }) => {
      const name = pathText(from.slice(Math.min(field.from.length, from.length - 1)));
      if (!to) return `${name} is gone`;
      const place = pathText(to) === pathText(from) ? undefined : pathText(to);
      return `${place ? name : from.at(-1)} becomes ${[codec && FORMS[codec], place].filter(Boolean).join(' at ')}`;
    });
  const all = [...new Set(changes), ...defaultsIn(field).map(([key]) => `${key} is required`)];
  if (all.length === 0) return 'v1beta2 wants the empty and false fields that values.yaml has here left out';
  const more = all.length > MAX_CHANGES ? `; ${all.length - MAX_CHANGES} more fields change` : '';
  return `in v1beta2 ${all.slice(0, MAX_CHANGES).join('; ')}${more}`;
}

/** The fields below whose `false` is the same as none in v1beta1, and is a change in v1beta2. */
export function droppedFalsesBelow(field: Field, depth = 0): string[] {
  if (depth > MAX_DEPTH) return [];
  if (isList(field)) return droppedFalsesBelow(fieldIn(field, 0), depth);
  return keysOf(field).flatMap((key) => {
    const inner = fieldIn(field, key);
    return drops(inner, false) ? [key] : droppedFalsesBelow(inner, depth + 1);
  });
}
