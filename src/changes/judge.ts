// From two states of one object to what the change would do, leaving aside whether it is admitted.
import { type Fields, getIn, textOf } from '../json/read.js';
import { setIn } from '../json/update.js';
import { specOf } from '../kube/object.js';
import {
  type Difference,
  describeDifference,
  differencesOf,
  isStrayField,
  storedZeroDifferences,
  valueDifferences,
} from './differences.js';
import { type Consequence, unknown } from './effects.js';
import { type FieldRule, ruleFor, rulesFor } from './field-rules.js';
import { rollingConfigsOf, withoutOldDefaults } from './kubeadm-matcher.js';
import { inV1Beta2, knownKindOf, meaningOf } from './meaning.js';

const STRAY = 'there is no such field, so kubectl refuses it and other clients have it dropped';
const TEMPLATE_SPEC = ['spec', 'template', 'spec'];

function consequenceOf(
  difference: Difference,
  object: Fields,
  { effect, why }: Omit<FieldRule, 'fields'>,
): Consequence {
  const change = object.kind === 'Secret' ? 'changes' : describeDifference(difference);
  const { at } = difference;
  if (isStrayField(object, at)) return unknown(at, `${change}; ${STRAY}`);
  return { effect, at, message: why ? `${change}; ${why}` : change };
}

function kubeadmConsequences(before: Fields, after: Fields): Consequence[] {
  const [old, now] = rollingConfigsOf(specOf(meaningOf(before)), specOf(meaningOf(after)));
  return valueDifferences(old, now, ['spec', 'kubeadmConfigSpec']).map((difference) => {
    const why = difference.at[2] === 'initConfiguration' ? 'the first Machine is replaced, if it is still there' : '';
    return consequenceOf(difference, after, { effect: 'rollout', why });
  });
}

/** Why the fields of the two objects cannot be set side by side, if that is so. */
function obstacleIn(before: Fields, after: Fields): Consequence | undefined {
  const [old, now] = [inV1Beta2(before).apiVersion, inV1Beta2(after).apiVersion];
  if (knownKindOf(after) && [old, now].some((version) => !textOf(version)?.endsWith('/v1beta2'))) {
    return unknown([], 'differs, and one side cannot be converted to v1beta2 to tell how');
  }
  if (old === now) return undefined;
  const change = describeDifference({ at: [], before: old, after: now });
  return unknown(['apiVersion'], `${change}; only its own conversion can tell whether it means the same`);
}

/** What each difference does, by the rules of the object's kind unless others are given. */
export function judge(before: Fields, after: Fields, rules: readonly FieldRule[] = rulesFor(after)): Consequence[] {
  const differences = differencesOf(before, after);
  if (differences.length === 0) return [];
  const obstacle = obstacleIn(before, after);
  if (obstacle) return [obstacle];
  const consequences = differences.map((difference) => consequenceOf(difference, after, ruleFor(difference, rules)));
  return knownKindOf(after) === 'KubeadmControlPlane'
    ? [...kubeadmConsequences(before, after), ...consequences]
    : consequences;
}

const ROTATION: FieldRule = {
  fields: ['spec'],
  effect: 'rollout',
  why: 'the template is replaced by a new one, and so are its Machines',
};

/** The topology controller's dry run fills in kubeadm's old defaults on both sides. */
function asCompared(template: Fields): Fields {
  if (knownKindOf(template) !== 'KubeadmConfigTemplate') return template;
  const object = inV1Beta2(template);
  return setIn(object, TEMPLATE_SPEC, withoutOldDefaults(getIn(object, TEMPLATE_SPEC)));
}

/** As `judge`, for a template of Machines that the topology controller copies. */
export function judgeRotation(before: Fields, after: Fields): Consequence[] {
  const isSame = differencesOf(before, after).length === 0;
  const changes = isSame ? [] : judge(asCompared(before), asCompared(after), [ROTATION]);
  if (changes.some(({ effect }) => effect === 'rollout')) return changes;
  return [...changes, ...storedZeroDifferences(before, after).map((one) => consequenceOf(one, after, ROTATION))];
}
