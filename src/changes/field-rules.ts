// What a change of each field does, by kind. The first rule that covers a field decides.
import { countOf, type Fields } from '../json/read.js';
import type { At } from '../json/remark.js';
import type { Kind } from '../kinds/table.js';
import { kindOf } from '../kube/object.js';
import { splitApiVersion } from '../kube/versions.js';
import type { Difference } from './differences.js';
import type { ChangeEffect } from './effects.js';
import { knownKindOf } from './meaning.js';

export interface FieldRule {
  /** Paths without their indexes. Each covers what lies below it, and the empty one covers all. */
  fields: readonly string[];
  effect: ChangeEffect;
  /** What to say after the change itself. */
  why?: string;
  applies?: (difference: Difference) => boolean;
}

const below = (parent: string, ...keys: string[]): string[] => keys.map((key) => `${parent}.${key}`);
const inPlace = (fields: readonly string[]): FieldRule => ({ fields, effect: 'in-place' });
const rolls = (fields: readonly string[]): FieldRule => ({ fields, effect: 'rollout' });

const ALL = [''];
const METADATA: FieldRule = inPlace(['metadata']);
const PASSED_DOWN = ['metadata', 'minReadySeconds', 'readinessGates', 'deletion', 'taints'];
const PROVIDERS_CHOICE: FieldRule = { fields: ALL, effect: 'unknown', why: 'its provider decides what that does' };

const ONLY_NEW_MACHINES: FieldRule = { fields: ALL, effect: 'in-place', why: 'only future Machines get it' };

function rolloutAfter(...parents: string[]): FieldRule {
  const fields = parents.map((parent) => `${parent}.rollout.after`);
  const why = 'Machines that are older are replaced at that time';
  return { fields, effect: 'rollout', why, applies: ({ after }) => after !== undefined };
}

const CERTIFICATES: FieldRule = {
  fields: ['spec.rollout.before'],
  effect: 'unknown',
  why: 'Machines whose certificates expire sooner are replaced',
  applies: ({ before, after }) => (countOf(after) ?? 0) > (countOf(before) ?? 0),
};

const CONTROL_PLANE = 'spec.topology.controlPlane';
const DEPLOYMENTS = 'spec.topology.workers.machineDeployments';
const POOLS = 'spec.topology.workers.machinePools';

const CLUSTER: readonly FieldRule[] = [
  { fields: below('spec', 'infrastructureRef', 'controlPlaneRef'), effect: 'unknown', why: 'Machines do not follow' },
];

/** What is known of a topology without its class. Patches can read the rest, such as replicas and labels. */
export const UNRENDERED_CLUSTER: readonly FieldRule[] = [
  rolls(['spec.topology.version', `${DEPLOYMENTS}.failureDomain`]),
  rolloutAfter(CONTROL_PLANE, DEPLOYMENTS),
  inPlace(
    [CONTROL_PLANE, DEPLOYMENTS, POOLS].flatMap((part) =>
      below(part, 'minReadySeconds', 'readinessGates', 'deletion', 'taints', 'healthCheck', 'rollout'),
    ),
  ),
  { fields: below('spec', 'topology', 'clusterNetwork'), effect: 'unknown', why: 'its class decides what that does' },
  ...CLUSTER,
];

const INFRASTRUCTURE_POOL: readonly FieldRule[] = [METADATA, inPlace(['spec.providerIDList']), PROVIDERS_CHOICE];

/** A field that no rule covers changes in place. The matcher judges a control plane's `kubeadmConfigSpec`. */
const OWN_KINDS: Partial<Record<Kind, readonly FieldRule[]>> = {
  Cluster: CLUSTER,
  MachineDeployment: [
    rolls(below('spec.template.spec', 'version', 'bootstrap', 'infrastructureRef', 'failureDomain')),
    rolloutAfter('spec'),
  ],
  KubeadmControlPlane: [
    rolls(['spec.version', 'spec.machineTemplate.spec.infrastructureRef']),
    rolloutAfter('spec'),
    CERTIFICATES,
  ],
  MachineSet: [
    {
      ...ONLY_NEW_MACHINES,
      fields: below('spec.template.spec', 'version', 'bootstrap', 'infrastructureRef', 'failureDomain'),
    },
  ],
  MachinePool: [
    rolls(below('spec.template.spec', 'version', 'bootstrap')),
    inPlace(['metadata', 'spec.replicas', 'spec.providerIDList', 'spec.template.metadata']),
    inPlace(below('spec.template.spec', ...PASSED_DOWN)),
    PROVIDERS_CHOICE,
  ],
  DockerMachinePool: INFRASTRUCTURE_POOL,
  DevMachinePool: INFRASTRUCTURE_POOL,
};

/** What the contract says of any provider's control plane, in its two versions. */
const OTHER_CONTROL_PLANE: readonly FieldRule[] = [
  inPlace(['metadata', 'spec.replicas']),
  inPlace(below('spec.machineTemplate', 'metadata', 'readinessGates', 'taints')),
  inPlace(below('spec.machineTemplate', 'nodeDrainTimeout', 'nodeVolumeDetachTimeout', 'nodeDeletionTimeout')),
  inPlace(below('spec.machineTemplate.spec', ...PASSED_DOWN)),
  PROVIDERS_CHOICE,
];

const OTHER_TEMPLATE: readonly FieldRule[] = [
  METADATA,
  { ...PROVIDERS_CHOICE, why: 'its provider either refuses that, as most do, or gives it only to future Machines' },
];

export const PROVIDERS_OBJECT: readonly FieldRule[] = [METADATA, PROVIDERS_CHOICE];

const STRANGER: readonly FieldRule[] = [
  METADATA,
  { fields: ALL, effect: 'unknown', why: 'what reads this kind decides what that does' },
];

/** The groups that Kubernetes itself serves. kustomize's files are in `config.k8s.io`. */
const BUILT_IN_GROUP = /^[^.]*$|(?<!\.config)\.k8s\.io$/;

export function rulesFor(object: Fields): readonly FieldRule[] {
  const kind = knownKindOf(object);
  const isTemplate = kindOf(object).endsWith('Template');
  if (kind) return OWN_KINDS[kind] ?? (isTemplate ? [METADATA, ONLY_NEW_MACHINES] : []);
  const { group } = splitApiVersion(object.apiVersion);
  if (!group.endsWith('cluster.x-k8s.io')) return BUILT_IN_GROUP.test(group) ? [] : STRANGER;
  if (isTemplate) return OTHER_TEMPLATE;
  return group.startsWith('controlplane.') ? OTHER_CONTROL_PLANE : PROVIDERS_OBJECT;
}

export function isWithin(at: At, fields: readonly string[]): boolean {
  const place = `${at.filter((key) => typeof key === 'string').join('.')}.`;
  return fields.some((field) => field === '' || place.startsWith(`${field}.`));
}

export function ruleFor(difference: Difference, rules: readonly FieldRule[]): FieldRule {
  const covers = ({ fields, applies }: FieldRule): boolean =>
    isWithin(difference.at, fields) && (applies?.(difference) ?? true);
  return rules.find(covers) ?? inPlace(ALL);
}
