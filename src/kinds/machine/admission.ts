// `defaultMachinePool` and `validateMachinePool` reach these rules with objects that nothing has checked, so they read leniently.
import { type Path, valueAt } from '../../json/path.js';
import { fieldsOf, isAbsent, isFields, isText, itemsOf } from '../../json/read.js';
import { invalid, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { Label } from '../../kube/names.js';
import { metadataOf, specOf } from '../../kube/object.js';
import { type Default, set, type Webhooks } from '../admission.js';
import { versionDefaults, versionVerdicts } from '../admission-values.js';
import { sourceOfBootstrap } from '../machine-pool/bootstrap-source.js';
import { taintVerdicts, workerTaintVerdicts } from './admission-taints.js';
import type { Machine } from './v1beta2.js';

export const CLUSTER_NAME: Path = ['spec', 'clusterName'];

const NODE_DELETION_TIMEOUT_SECONDS = 10;

/** Puts the name of the object's Cluster among the labels at `at`. */
export function clusterLabelDefaults(object: unknown, at: Path = ['metadata', 'labels']): Default[] {
  const { clusterName } = specOf(object);
  const isRight = !isText(clusterName) || fieldsOf(valueAt(object, at))[Label.ClusterName] === clusterName;
  return isRight ? [] : [set([...at, Label.ClusterName], clusterName)];
}

export function machineSpecDefaults(spec: unknown, at: Path): Default[] {
  if (!isFields(spec)) return [];
  const defaults = versionDefaults(spec.version, [...at, 'version']);
  if (!isAbsent(fieldsOf(spec.deletion).nodeDeletionTimeoutSeconds)) return defaults;
  return [...defaults, set([...at, 'deletion', 'nodeDeletionTimeoutSeconds'], NODE_DELETION_TIMEOUT_SECONDS)];
}

export function clusterChangeVerdicts(object: unknown, old: unknown): Verdict[] {
  const [name, oldName] = [specOf(object).clusterName, specOf(old).clusterName];
  if (isAbsent(old) || name === oldName) return [];
  return [invalid(CLUSTER_NAME, `cannot change from ${quote(oldName)}, got ${quote(name)}`)];
}

export function bootstrapVerdicts(spec: unknown, at: Path, hint = ''): Verdict[] {
  if (sourceOfBootstrap(fieldsOf(spec).bootstrap).type !== 'none') return [];
  return [required([...at, 'bootstrap'], `needs configRef or dataSecretName${hint}`)];
}

function hasLabel(machine: unknown, key: string): boolean {
  return typeof fieldsOf(metadataOf(machine).labels)[key] === 'string';
}

function isInPool(machine: unknown): boolean {
  const owners = itemsOf(metadataOf(machine).ownerReferences).map(fieldsOf);
  return hasLabel(machine, Label.PoolName) || owners.some(({ kind }) => kind === 'MachinePool');
}

export const machine: Webhooks<Machine> = {
  defaults: ({ object }) => [...clusterLabelDefaults(object), ...machineSpecDefaults(object.spec, ['spec'])],
  validate: ({ object, old }) => [
    ...clusterChangeVerdicts(object, old),
    // A pool's Machine boots from the pool's bootstrap data.
    ...(isInPool(object) ? [] : bootstrapVerdicts(object.spec, ['spec'])),
    ...versionVerdicts(object.spec?.version, ['spec', 'version']),
    ...(hasLabel(object, Label.ControlPlane) ? taintVerdicts : workerTaintVerdicts)(object.spec, ['spec']),
  ],
};
