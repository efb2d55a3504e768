// Which objects one of ours refers to: a Cluster's class or parts, a class's templates, and the templates of Machines.
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from '../json/read.js';
import type { At } from '../json/remark.js';
import { KINDS, type Kind } from '../kinds/table.js';
import { kindOf, nameOf, namespaceOf } from '../kube/object.js';
import { splitApiVersion } from '../kube/versions.js';
import type { RenderedRole } from '../topology/rendering.js';
import { inV1Beta2, knownKindOf } from './meaning.js';

export interface Reference {
  /** Where it is written, in v1beta2. */
  at: At;
  /** For a template of a class, what is made of it. */
  role: RenderedRole | 'class' | 'part' | 'machines';
  kind: string;
  name: string;
  namespace: string | undefined;
  /** The `nameKeyOf` of the object that it names. */
  nameKey: string;
}

type Places = Readonly<Record<string, Reference['role']>>;

const MACHINES: Places = {
  'spec.template.spec.bootstrap.configRef': 'machines',
  'spec.template.spec.infrastructureRef': 'machines',
};

const PLACES: Partial<Record<Kind, Places>> = {
  Cluster: { 'spec.topology.classRef': 'class', 'spec.infrastructureRef': 'part', 'spec.controlPlaneRef': 'part' },
  ClusterClass: {
    'spec.infrastructure.templateRef': 'infrastructure',
    'spec.controlPlane.templateRef': 'controlPlane',
    'spec.controlPlane.machineInfrastructure.templateRef': 'controlPlane.infrastructure',
    'spec.workers.machineDeployments.*.bootstrap.templateRef': 'machineDeployment.bootstrap',
    'spec.workers.machineDeployments.*.infrastructure.templateRef': 'machineDeployment.infrastructure',
    'spec.workers.machinePools.*.bootstrap.templateRef': 'machinePool.bootstrap',
    'spec.workers.machinePools.*.infrastructure.templateRef': 'machinePool.infrastructure',
  },
  KubeadmControlPlane: { 'spec.machineTemplate.spec.infrastructureRef': 'machines' },
  MachineDeployment: MACHINES,
  MachineSet: MACHINES,
  MachinePool: MACHINES,
};

/** An object's group, kind and name. */
export function nameKeyOf(object: Fields): string {
  return JSON.stringify([splitApiVersion(object.apiVersion).group, kindOf(object), nameOf(object)]);
}

/** What identifies an object in a cluster, in whichever version. One with no namespace counts as in `default`. */
export function keyOf(object: Fields): string {
  return nameKeyOf(object) + (namespaceOf(object) ?? 'default');
}

/** Those that are in the namespace. Failing that, those that may be: a file without one can be applied to any. */
export function inNamespace<T>(all: readonly T[], wanted: string | undefined, objectOf: (one: T) => Fields): T[] {
  const exact = all.filter((one) => (namespaceOf(objectOf(one)) ?? 'default') === (wanted ?? 'default'));
  return exact.length > 0 ? exact : all.filter((one) => !wanted || !namespaceOf(objectOf(one)));
}

function valuesAt(value: unknown, [key, ...rest]: readonly string[], at: At): { at: At; value: Fields }[] {
  if (key === undefined) return isFields(value) ? [{ at, value }] : [];
  if (key === '*') return itemsOf(value).flatMap((item, index) => valuesAt(item, rest, [...at, index]));
  return valuesAt(fieldsOf(value)[key], rest, [...at, key]);
}

export function referencesOf(given: Fields): Reference[] {
  const ownKind = knownKindOf(given);
  const places = ownKind && PLACES[ownKind];
  if (!places) return [];
  const object = inV1Beta2(given);
  return Object.entries(places).flatMap(([place, role]) =>
    valuesAt(object, place.split('.'), []).map(({ at, value }) => {
      const implied = role === 'class' ? { kind: 'ClusterClass', apiGroup: KINDS.ClusterClass.group } : {};
      const target: Fields = { ...value, ...implied };
      const group = textOf(target.apiGroup) ?? splitApiVersion(target.apiVersion).group;
      const [kind, name] = [kindOf(target), textOf(target.name) ?? ''];
      const namespace = textOf(target.namespace) ?? namespaceOf(object);
      return { at, role, kind, name, namespace, nameKey: JSON.stringify([group, kind, name]) };
    }),
  );
}

export function classReferenceOf(cluster: Fields): Reference | undefined {
  return referencesOf(cluster).find(({ role }) => role === 'class');
}
