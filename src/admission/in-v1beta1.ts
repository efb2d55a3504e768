// Takes a webhook's answers to v1beta1. Converting its object down would need reference versions, and would touch
// fields that have no default.
import type * as z from 'zod';
import { type FieldMove, fieldMoves } from '../conversion/field-moves.js';
import { type Path, valueAt } from '../json/path.js';
import type { Fields } from '../json/read.js';
import type { Verdict } from '../json/remark.js';
import { type Default, set } from '../kinds/admission.js';
import type { Kind } from '../kinds/table.js';
import { secondsToDuration } from '../kube/duration.js';
import { childSchemaOf, isFreeForm } from '../parse/schema-fields.js';
import { schemaOf } from '../parse/schemas.js';

const ITEM = '[]';

interface Origin {
  at: Path;
  /** Whether `at` is the field itself, and not the nearest one around it that v1beta1 has. */
  isExact: boolean;
  codec: FieldMove['codec'];
}

function leadsTo(pattern: readonly string[], path: Path): boolean {
  return pattern.every((key, index) => (key === ITEM ? typeof path[index] === 'number' : key === path[index]));
}

/** How many steps of the path the schema has. A free-form value has all that lies below it. */
function depthInSchema(path: Path, root: z.core.$ZodType): number {
  let schema = root;
  for (const [depth, key] of path.entries()) {
    if (isFreeForm(schema)) break;
    const child = childSchemaOf(schema, key);
    if (!child) return depth;
    schema = child;
  }
  return path.length;
}

function originOf(path: Path, kind: Kind): Origin {
  let move: FieldMove | undefined;
  for (const next of fieldMoves(kind)) {
    if (next.to && next.to.length > (move?.to?.length ?? 0) && leadsTo(next.to, path)) move = next;
  }
  const indexes = path.filter((key) => typeof key === 'number');
  const from = move?.from.map((key) => (key === ITEM ? (indexes.shift() ?? 0) : key)) ?? [];
  const rest = path
    .slice(move?.to?.length)
    .map((key) => (move?.codec === 'reference' && key === 'apiGroup' ? 'apiVersion' : key));
  const whole = [...from, ...rest];
  const depth = depthInSchema(whole, schemaOf(kind, 'v1beta1'));
  return { at: whole.slice(0, depth), isExact: depth === whole.length, codec: move?.codec };
}

export function verdictInV1Beta1(verdict: Verdict, kind: Kind): Verdict {
  const reads = verdict.reads?.map((path) => originOf(path, kind).at);
  return { ...verdict, at: originOf(verdict.at, kind).at, reads };
}

/** A default that v1beta1 has no field for is left out, as a conversion would. */
export function defaultsInV1Beta1(defaults: readonly Default[], kind: Kind, object: Fields): Default[] {
  return defaults.flatMap(({ at: path, value }) => {
    const { at, isExact, codec } = originOf(path, kind);
    if (!isExact) return [];
    const own = set(at, codec === 'duration' ? secondsToDuration(value, '') : value);
    // v1beta1 requires a host beside a port, and Go writes a blank one.
    const hostAt = [...at.slice(0, -1), 'host'];
    const needsHost = at.at(-2) === 'controlPlaneEndpoint' && valueAt(object, hostAt) === undefined;
    return needsHost ? [set(hostAt, ''), own] : own;
  });
}
