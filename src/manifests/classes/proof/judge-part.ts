// Holds one template, as the migrated patches leave it, against the conversion of what the old patches made of it.
import { type Difference, describeDifference, differencesOf, valueDifferences } from '../../../changes/differences.js';
import { locateField } from '../../../conversion/field-moves.js';
import { formatPath } from '../../../json/errors.js';
import { type Path, startsWith, valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../../json/read.js';
import { isIssue, type Verdict } from '../../../json/remark.js';
import { quote } from '../../../json/text.js';
import type { Kind } from '../../../kinds/table.js';
import type { Version } from '../../../kube/versions.js';
import type { RenderedObject } from '../../../topology/rendering.js';
import { applyObject } from '../../../topology/results/apply-object.js';
import { stepBehind } from '../../../topology/results/blame.js';
import { newPlaceOf } from '../../objects/moved-fields.js';
import { attempt, Obstacle } from '../../objects/obstacle.js';
import { walk, withValuesAt } from '../../objects/paths.js';
import { upgrade } from '../../objects/upgrade.js';
import { pathOfPointer } from '../../operations/pointer.js';
import { isFilledInLater } from '../../read/variables.js';
import { apiVersionOf } from '../../read/versions.js';
import type { Fault } from './fault.js';
import type { PatchedPair } from './render-both.js';

export interface PartPair extends PatchedPair {
  kind: Kind;
  /** Where the class names the template. */
  reference: Path;
  /** Such as `the Cluster "prod"`. */
  owner: string;
}

const overlap = (a: Path, b: Path): boolean => startsWith(a, b) || startsWith(b, a);

function objectOf(kind: Kind, version: Version, spec: unknown): RenderedObject & Fields {
  return {
    apiVersion: apiVersionOf(kind, version),
    kind,
    metadata: { name: 'template' },
    ...(isFields(spec) && { spec }),
  };
}

function refusalsOf(object: RenderedObject): Verdict[] {
  return applyObject(object).verdicts.filter((one) => isIssue(one) && !isFilledInLater(valueAt(object, one.at)));
}

/** A cluster takes an argument without a value for an empty one. */
function withEmptyArguments(kind: Kind, template: Fields): unknown {
  const blanks: [Path, unknown][] = [];
  walk(template.spec, ['spec'], (value, path) => {
    const { move, rest } = value === null ? locateField(kind, path) : { move: undefined, rest: [] };
    if (move?.codec === 'arguments' && rest.length === 1) blanks.push([path, '']);
    return true;
  });
  return fieldsOf(withValuesAt(template, blanks)).spec;
}

function faultAt(pair: PartPair, field: Path, effect: Fault['effect'], what: string, difference?: Difference): Fault {
  const { kind, before, reference, name, owner } = pair;
  const subject = `${kind} ${quote(name)} of ${owner}`;
  const leadsThere = ({ pointer }: { pointer: string }): boolean => {
    const { to } = newPlaceOf(kind, pathOfPointer(pointer));
    return to !== undefined && overlap(to, field);
  };
  const isMoved = valueAt(before.template, field) === undefined;
  const step = (isMoved && before.steps.findLast(leadsThere)) || stepBehind(before, field);
  return { effect, at: step?.at ?? reference, message: `in ${subject}, ${formatPath(field)} ${what}`, difference };
}

function failureOf({ before, after, reference, owner }: PartPair): Fault[] {
  // The old operations may have missed a parent too, and have been given it.
  if (before.findings.length > 0) return [];
  const [finding] = after.findings.filter(isIssue);
  const definition = finding?.at.slice(0, 5) ?? reference;
  return [{ effect: 'stalls', at: definition, message: `for ${owner}, ${finding?.message ?? 'a patch would fail'}` }];
}

/** Nothing is held against the new object where a cluster would have refused the old one. */
export function judgePart(pair: PartPair): Fault[] {
  const { kind, before, after } = pair;
  if (after.failed) return failureOf(pair);
  const old = objectOf(kind, 'v1beta1', withEmptyArguments(kind, before.template));
  const converted = attempt(() => upgrade(kind, old));
  if (converted instanceof Obstacle) return [];
  const [wanted, made] = [objectOf(kind, 'v1beta2', converted.spec), objectOf(kind, 'v1beta2', after.template.spec)];
  const [differences, refusals] = [valueDifferences(wanted, made), refusalsOf(made)];
  if (differences.length === 0 && refusals.length === 0) return [];

  const wasRefused = refusalsOf(old).flatMap(({ at }) => [newPlaceOf(kind, at).to ?? at]);
  const counts = ({ at }: { at: Path }): boolean => !wasRefused.some((place) => overlap(place, at));
  const stalls = refusals.filter(counts).map(({ at, message }) => {
    const difference = differences.find((one) => overlap(one.at, at));
    return faultAt(pair, difference?.at ?? at, 'stalls', `would be refused: it ${message}`, difference);
  });
  const changes = differencesOf(wanted, made).filter(counts);
  return [...stalls, ...changes.map((one) => faultAt(pair, one.at, 'differs', describeDifference(one), one))];
}
