// Conversion drops a `false` or an empty list that a computed value has, and v1beta2 keeps or refuses it. A remedy makes
// the patch leave it out, which means the same in v1beta1. Each is a guess, and is rendered like the first form.
import { groupBy } from '../../../json/group-by.js';
import { type Path, valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf, isFields, textOf } from '../../../json/read.js';
import type { Kind } from '../../../kinds/table.js';
import { type Change, setTo } from '../../objects/change.js';
import { newPlaceOf } from '../../objects/moved-fields.js';
import { isItemKey } from '../../objects/paths.js';
import { operationOf } from '../../operations/operation-list.js';
import { wholeValueOf } from '../go-templates/expressions.js';
import type { Edit } from '../migrate-kind.js';
import { type Fault, isLeftOverZero } from '../proof/fault.js';
import { withoutZeros } from './without-zeros.js';

export type Remedy =
  /** The patch applies only if the expression is not empty. */
  | { type: 'guard'; patch: number; expression: string }
  /** The operation leaves out this field of its value if it is zero. Any index stands for all items. */
  | { type: 'omit'; operation: Path; field: Path };

const FIRST_RANGE = /\brange\s+(?:\$\w+\s*(?:,\s*\$\w+\s*)?:=\s*)?(\.[\w.]+)\s*-?\}\}/;

export function remedyFor(kind: Kind, clusterClass: Fields, { at, difference }: Fault): Remedy | undefined {
  const written = fieldsOf(valueAt(clusterClass, at));
  const [{ valueFrom }, operation] = [written, operationOf(written)];
  const place = operation && newPlaceOf(kind, operation.path).to;
  if (!difference || !isLeftOverZero(difference) || !place || !isFields(valueFrom)) return undefined;
  const field = difference.at.slice(place.length).map((key) => (isItemKey(key) ? 0 : key));
  if (field.length > 0) return { type: 'omit', operation: at, field };
  const expression = wholeValueOf(valueFrom) ?? FIRST_RANGE.exec(String(valueFrom.template))?.[1];
  return expression === undefined ? undefined : { type: 'guard', patch: Number(at[2]), expression };
}

function changeWithNote(path: Path, value: unknown, message: string): Edit {
  const change: Change = { ...setTo(value), notes: [{ path, message }] };
  return [path, change];
}

/** Changes to the `enabledIf` of patches. */
export function guardEdits(clusterClass: Fields, remedies: readonly Remedy[]): Edit[] {
  const guards = remedies.filter((remedy) => remedy.type === 'guard');
  return Array.from(
    groupBy(guards, ({ patch }) => patch),
    ([patch, all]) => {
      const path = ['spec', 'patches', patch, 'enabledIf'];
      const expressions = all.map(({ expression }) => expression);
      const test = expressions.length > 1 ? `or ${expressions.join(' ')}` : expressions[0];
      const text = `{{ if ${test} }}${textOf(valueAt(clusterClass, path))?.trim() ?? 'true'}{{ end }}`;
      const message = `the patch now skips an empty ${expressions.join(' and ')}, which conversion dropped and v1beta2 does not`;
      return changeWithNote(path, text, message);
    },
  );
}

/** Changes to the `valueFrom` of operations, still for v1beta1. */
export function omissionEdits(clusterClass: Fields, remedies: readonly Remedy[]): Edit[] {
  const omissions = remedies.filter((remedy) => remedy.type === 'omit');
  return Array.from(groupBy(omissions, ({ operation }) => operation.join('/')).values(), (all) => {
    const path = [...all[0].operation, 'valueFrom'];
    const fields = all.map(({ field }) => field);
    const names = [...new Set(fields.map((field) => field.at(-1)))].join(', ');
    const message = `now leaves out ${names} when false, 0 or empty, as conversion did`;
    return changeWithNote(path, { template: withoutZeros(fieldsOf(valueAt(clusterClass, path)), fields) }, message);
  });
}
