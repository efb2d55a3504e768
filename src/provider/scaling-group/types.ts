import type { Lookup } from '../../kube/lookup.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import type { CloudInstance, ObservedInfraMachinePool } from '../observed.js';

/** An Auto Scaling group, a scale set or a managed instance group, as the cloud reports it. */
export interface ScalingGroup {
  /** The size that the cloud aims for: its desired capacity, not the number of instances that it has. */
  size: number;
  /** The `stamps` of its present template, as `putTemplate` gave them. Pass `{}` for a template that has none. */
  stamps: Readonly<Record<string, string>>;
}

/** All that the plan for a pool with a scaling group is made from. */
export interface ObservedScalingGroup<Instance extends CloudInstance = CloudInstance>
  extends ObservedInfraMachinePool<Instance> {
  /** The pool's group. If it does not exist, pass `undefined`, and an empty list of `instances`. */
  group: Lookup<ScalingGroup>;
  /** The Secret that the MachinePool's `bootstrap.dataSecretName` names. Plan again whenever it changes. */
  bootstrapSecret: Lookup<ObjectLike & { data?: Readonly<Record<string, string>> | undefined }>;
}

/** What a group makes its new instances from, beside your own fields such as the image. */
export interface GroupTemplate {
  /** The Kubernetes version, if the MachinePool names one. */
  version?: string;
  /** The bootstrap data in base64, as the Secret has it. It holds a join token, so keep it out of logs. A managed pool has none. */
  userData?: string;
  /** The failure domains to spread over. Empty if neither the MachinePool nor its Cluster names any. */
  failureDomains: string[];
  /** Store these with the template. Give them back for the group, and for each instance that was made from it. */
  stamps: Record<string, string>;
}

/** An instance to take out of its group. */
export interface Termination<Instance extends CloudInstance = CloudInstance> {
  /** The instance, as you listed it. In a pool with Machines it has been drained. */
  instance: Instance;
  /** Whether the group's size goes down by one with it. If not, the size stays as it is. */
  shrink: boolean;
}

/**
 * What a provider should do next for one pool, in the order of these fields. If the cloud refuses one call, the others
 * are still safe to make.
 */
export interface ScalingGroupPlan<Instance extends CloudInstance = CloudInstance> {
  /** Apply these in order. If one fails, stop there: ask nothing of the cloud, and plan again. */
  writes: Write[];
  /** Create the group with this template and a size of 0, or update it. Leave its size and its instances as they are. */
  putTemplate?: GroupTemplate;
  /** The size to set. It can be 0, and is never less than the number of instances that are running. */
  setSize?: number;
  /** The instances to terminate. */
  terminate: Termination<Instance>[];
  /** Delete the group and its templates, with any instance that it has just started. Plans repeat it until it is gone. */
  deleteGroup?: true;
  /** When to plan again even if no object changes, because the plan waits for the cloud or the clock. */
  requeueAfterSeconds?: number;
}
