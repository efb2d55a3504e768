import type { Cluster } from '../../kinds/cluster/v1beta2.js';
import type { ListLookup, Lookup } from '../../kube/lookup.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';

/** What the cloud has for one cluster, such as its network and its load balancer. */
export interface CloudInfrastructure {
  /** Whether all of it is there, as the InfraCluster's spec asks. Until then, plans repeat `provision`. */
  isReady: boolean;
  /** Where the API server will be reached. Leave it out if the user or the control plane provides the endpoint. */
  endpoint?: { host: string; port: number } | undefined;
  /** Where machines can be placed. A control plane uses only those with `controlPlane`, which is true by default here. */
  failureDomains?:
    | readonly {
        name: string;
        controlPlane?: boolean | undefined;
        attributes?: Readonly<Record<string, string>> | undefined;
      }[]
    | undefined;
}

/**
 * All that a provider's plan for one InfraCluster is made from. Pass `undefined` for what does not exist, and
 * `'unreadable'` for a look-up that failed. A list that is left out is unreadable, never empty.
 */
export interface ObservedInfraCluster {
  /** Your object, as the API server returned it. */
  infraCluster: ObjectLike;
  /** The Cluster that its owner reference names, in v1beta2. */
  cluster: Lookup<Cluster>;
  /** What the cloud has under the InfraCluster's namespace and name. It is `undefined` only if there is no part of it. */
  infrastructure: Lookup<CloudInfrastructure>;
  /** The Machines, of any cluster. The infrastructure is released only when this cluster has none. */
  machines: ListLookup<ObjectLike & { kind?: 'Machine' | undefined }>;
  /** The MachinePools, likewise. */
  machinePools: ListLookup<ObjectLike & { kind?: 'MachinePool' | undefined }>;
  /** Why the cloud refused the last `provision`, if it did. Ready repeats it until the infrastructure is ready. */
  provisionError?: string | undefined;
}

/** What a provider should do next for one InfraCluster, in the order of these fields. */
export interface InfraClusterPlan {
  /** Apply these in order. If one fails, stop there: call the cloud for nothing, and plan again. */
  writes: Write[];
  /** Create or mend whatever the cluster's infrastructure lacks. It must be safe to repeat. */
  provision?: true;
  /** Delete all of the infrastructure. Plans repeat this until none is left. */
  release?: true;
  /** When to plan again even if no object changes, because the plan waits for the cloud. */
  requeueAfterSeconds?: number;
}
