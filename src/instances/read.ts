// The objects that decide a removal, each read by the field names of its kind.
import type { InfraMachine, InfraMachinePool } from '../contract/infra-objects.js';
import { readAs, type Unchecked } from '../json/unchecked.js';
import type { Cluster } from '../kinds/cluster/v1beta2.js';
import type { Machine, MachineSpec } from '../kinds/machine/v1beta2.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { ObjectMeta } from '../kube/metadata.js';

/** As much of a Node as this library reads. */
interface Node {
  metadata: ObjectMeta;
  spec: { providerID: string; taints: { key: string }[] };
  status: { nodeInfo: { kubeletVersion: string } };
}

/** As much of any bootstrap provider's config as `readBootstrapConfig` leaves out. */
interface BootstrapConfig {
  metadata: ObjectMeta;
  status: { observedGeneration: number };
}

type Reader<T> = (object: unknown) => Unchecked<T>;

export const asObject: Reader<{ metadata: ObjectMeta }> = readAs;
export const asNode: Reader<Node> = readAs;
export const asCluster: Reader<Cluster> = readAs;
export const asMachine: Reader<Machine> = readAs;
export const asMachinePool: Reader<MachinePool> = readAs;
export const asBootstrapConfig: Reader<BootstrapConfig> = readAs;
export const asInfraMachine: Reader<InfraMachine<string, string, unknown, unknown>> = readAs;
export const asInfraPool: Reader<InfraMachinePool<string, string, unknown, unknown>> = readAs;

/** A pool's `spec.template.spec`. */
export function templateSpecOf(machinePool: unknown): Unchecked<MachineSpec> {
  return readAs<MachineSpec>(asMachinePool(machinePool).spec?.template?.spec);
}
