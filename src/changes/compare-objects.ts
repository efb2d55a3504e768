import { isEqual } from '../json/equal.js';
import { formatPath, underPath } from '../json/errors.js';
import { toPlainJsonWithNulls } from '../json/plain-json.js';
import { type Fields, isOneOf } from '../json/read.js';
import { requireList, requireObject } from '../json/require.js';
import { nameList } from '../json/text.js';
import { kindOf, nameOf, namespaceOf, type ObjectLike } from '../kube/object.js';
import { admitted } from './admitted.js';
import { compareClass } from './compare-class.js';
import { compareCluster, newClusterFaults } from './compare-cluster.js';
import { ROTATED } from './compare-renderings.js';
import { type Comparison, comparisonOf } from './comparison.js';
import { deletedWorkers } from './deleted-workers.js';
import { byEffect, type Consequence, type ObjectChange, unknown, worstOf } from './effects.js';
import type { FieldRule } from './field-rules.js';
import { judge, judgeRotation } from './judge.js';
import { knownKindOf } from './meaning.js';
import { classReferenceOf, keyOf } from './references.js';
import type { Side } from './side.js';

const READ_BY_A_POOL: FieldRule = {
  fields: ['spec'],
  effect: 'unknown',
  why: "a pool's provider decides what that does",
};

const READ_BY_A_CLASS: FieldRule = {
  fields: ['spec'],
  effect: 'unknown',
  why: 'it reaches every Cluster of the class that uses it',
};

const OWNERS_OF_MACHINES = ['Cluster', 'KubeadmControlPlane', 'MachineDeployment', 'MachineSet', 'MachinePool'];

const MAY_BE_IMMUTABLE: Consequence = {
  ...unknown(['spec'], 'most providers refuse an edit of a template; then give the class a copy with a new name'),
  isCaveat: true,
};

function requireObjects(value: unknown, path: string): Fields[] {
  return Array.from(requireList(value, path)).flatMap((item, index) => {
    const place = `${path}[${index}]`;
    const object = underPath(place, () => requireObject(toPlainJsonWithNulls(item), ''));
    return object.kind === 'List' ? requireObjects(object.items ?? [], `${place}.items`) : [object];
  });
}

function created(object: Fields, after: Side): Consequence[] {
  const isNew: Consequence = { effect: 'created', at: [], message: 'is new' };
  if (classReferenceOf(object)) return [isNew, ...newClusterFaults(object, after)];
  const { refusals, caveats } = admitted(object);
  return [isNew, ...refusals, ...caveats];
}

function deleted(object: Fields, after: Side): Consequence[] {
  const users = after.referrersOf(object);
  const names = [...new Set(users.map(({ from }) => `${kindOf(from)}/${nameOf(from)}`))];
  const gone = isOneOf(OWNERS_OF_MACHINES, knownKindOf(object)) ? 'is gone, with any Machines that it has' : 'is gone';
  const message = names.length ? `${gone}, but still used by the ${nameList('object', names)}` : gone;
  return [{ effect: users.some(({ role }) => role === 'class') ? 'refused' : 'deleted', at: [], message }];
}

/** What an edit does depends on who reads the object. */
function judgeInUse(old: Fields, now: Fields, after: Side): Consequence[] {
  const users = after.referrersOf(now);
  const changes = judge(old, now);
  if (users.some(({ role }) => isOneOf(ROTATED, role))) {
    const rotation = judgeRotation(old, now);
    const mayBeRefused = !knownKindOf(now) && rotation.some(({ effect }) => effect === 'rollout');
    return rotation.length > 0 ? [...rotation, ...(mayBeRefused ? [MAY_BE_IMMUTABLE] : [])] : changes;
  }
  const isOfPool = users.some(({ from, role }) => role.startsWith('machinePool') || from.kind === 'MachinePool');
  if (isOfPool) return judge(old, now, [READ_BY_A_POOL]);
  return users.some(({ from }) => from.kind === 'ClusterClass') ? judge(old, now, [READ_BY_A_CLASS]) : changes;
}

/** An edit that means nothing can still be refused, as an empty list is in v1beta2. */
function respelled(old: Fields, now: Fields): Consequence[] {
  if (isEqual(old, now)) return [];
  const { refusals } = admitted(now, { old });
  return refusals.length > 0 && admitted(old).refusals.length === 0 ? refusals : [];
}

function updated(old: Fields, now: Fields, comparison: Comparison): Consequence[] {
  const differs = comparison.differs(keyOf(now));
  if (classReferenceOf(old) || classReferenceOf(now)) {
    return [...(differs ? [] : respelled(old, now)), ...compareCluster(old, now, comparison)];
  }
  if (!differs) return respelled(old, now);
  if (knownKindOf(now) === 'ClusterClass') return compareClass(old, now, comparison);
  const stored = admitted(old).object;
  const { object, refusals, caveats } = admitted(now, { old: stored });
  return [...refusals, ...judgeInUse(stored, object, comparison.after), ...caveats];
}

/** Nothing says which of the copies is applied, so only copies that are all unchanged pass. */
function repeated(key: string, copies: readonly Fields[], { differs, hasNewInputs }: Comparison): Consequence[] {
  if (!differs(key) && !copies.filter(classReferenceOf).some(hasNewInputs)) return [];
  return [unknown([], 'changes, and is given more than once on one side; compare what is applied, such as a build')];
}

function consequencesFor(key: string, comparison: Comparison): Consequence[] {
  const [olds = [], news = []] = [comparison.before.objects.get(key), comparison.after.objects.get(key)];
  const [[old], [now]] = [olds, news];
  if (!old) return now ? created(now, comparison.after) : [];
  if (!now) return deleted(old, comparison.after);
  return olds.length > 1 || news.length > 1 ? repeated(key, news, comparison) : updated(old, now, comparison);
}

function workersLeaving(key: string, { before, after }: Comparison): string[] {
  const [olds, news] = [before.objects.get(key), after.objects.get(key)];
  return olds && news ? deletedWorkers(olds, news) : [];
}

/**
 * What a cluster would do if `after` were applied over `before`, worst first. Objects are paired by group, kind, namespace
 * and name, and may be of either version. One that means the same is absent. A Cluster with a topology is rendered on
 * both sides, so give its class and templates too. A class without a Cluster is tried on made-up ones.
 * What the objects do not tell is `unknown`.
 *
 * @throws {ClusterApiError} If a side is not a list of JSON objects.
 * @example
 * const rolling = compareObjects(stored, edited).filter(({ effect }) => effect === 'rollout');
 * for (const { kind, name, reasons } of rolling) console.log(kind, name, reasons[0]?.path);
 */
export function compareObjects(before: readonly ObjectLike[], after: readonly ObjectLike[]): ObjectChange[] {
  const comparison = comparisonOf(requireObjects(before, 'before'), requireObjects(after, 'after'));
  const all = new Map([...comparison.before.objects, ...comparison.after.objects]);
  const changes = Array.from(all).flatMap(([key, [object]]): ObjectChange[] => {
    const consequences = consequencesFor(key, comparison);
    const worst = worstOf(consequences.filter(({ isCaveat }) => !isCaveat));
    if (!worst[0]) return [];
    const namespace = namespaceOf(object) ?? '';
    const caveats = worst[0].effect === 'refused' ? [] : consequences.filter(({ isCaveat }) => isCaveat);
    const reasons = [...worst, ...caveats].map(({ at, message }) => ({ path: formatPath(at), message }));
    const change = { kind: kindOf(object), name: nameOf(object), namespace, effect: worst[0].effect, reasons };
    const workers = workersLeaving(key, comparison);
    return [workers.length > 0 ? { ...change, deletedWorkers: workers } : change];
  });
  return changes.sort(byEffect);
}
