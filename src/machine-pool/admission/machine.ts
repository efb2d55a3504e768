// Admission for a Machine, in v1beta2. It has not passed the schema check, so it is read leniently.
import type { Issue } from '../../json/errors.js';
import { fieldsOf, itemsOf, textOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { sourceOfBootstrap } from '../../kinds/machine-pool/bootstrap-source.js';
import { labelIssues } from '../../kube/metadata-rules.js';
import { Label, UNINITIALIZED_TAINT } from '../../kube/names.js';
import { metadataOf, specOf } from '../../kube/object.js';
import { clusterChangeIssues, versionIssues, withClusterNameLabel, withMachineSpecDefaults } from './machine-spec.js';

const CONTROL_PLANE_TAINT = 'node-role.kubernetes.io/control-plane';
const RESERVED_TAINTS: readonly string[] = [
  UNINITIALIZED_TAINT,
  'node.cluster.x-k8s.io/outdated-revision',
  'node-role.kubernetes.io/master',
];
const RESERVED_TAINT_PREFIXES: readonly string[] = ['node.kubernetes.io/', 'node.cloudprovider.kubernetes.io/'];

export function defaultMachine<T>(machine: T): T {
  return withClusterNameLabel(withMachineSpecDefaults(machine, ['spec']));
}

function hasLabel(machine: unknown, key: string): boolean {
  return typeof fieldsOf(metadataOf(machine).labels)[key] === 'string';
}

/** A pool's Machine boots from the pool's bootstrap data, so it needs none of its own. */
function bootstrapIssues(machine: unknown): Issue[] {
  const owners = itemsOf(metadataOf(machine).ownerReferences).map(fieldsOf);
  const isInPool = hasLabel(machine, Label.PoolName) || owners.some(({ kind }) => kind === 'MachinePool');
  if (isInPool || sourceOfBootstrap(specOf(machine).bootstrap).type !== 'none') return [];
  return [{ path: 'spec.bootstrap', code: 'Required', message: 'needs configRef or dataSecretName' }];
}

function isReserved(key: string): boolean {
  // Kubernetes leaves this one taint under its prefix for administrators to set.
  if (key === 'node.kubernetes.io/out-of-service') return false;
  return RESERVED_TAINTS.includes(key) || RESERVED_TAINT_PREFIXES.some((prefix) => key.startsWith(prefix));
}

function taintIssues(machine: unknown): Issue[] {
  return itemsOf(specOf(machine).taints).flatMap((taint, index): Issue[] => {
    const key = textOf(fieldsOf(taint).key) ?? '';
    const path = `spec.taints[${index}].key`;
    if (isReserved(key)) {
      return [{ path, code: 'Invalid', message: `is reserved by Kubernetes or Cluster API, got ${quote(key)}` }];
    }
    if (key === CONTROL_PLANE_TAINT && !hasLabel(machine, Label.ControlPlane)) {
      return [{ path, code: 'Invalid', message: `is only for the Machines of a control plane, got ${quote(key)}` }];
    }
    // A taint's key has the syntax of a label's.
    return labelIssues({ [key]: '' }, path);
  });
}

/** The rules that a Machine breaks, beyond its schema. `old` is the stored Machine, in either version. */
export function validateMachine(machine: unknown, old: unknown): Issue[] {
  return [
    ...clusterChangeIssues(machine, old),
    ...bootstrapIssues(machine),
    ...versionIssues(specOf(machine), 'spec'),
    ...taintIssues(machine),
  ];
}
