/** Label keys that Cluster API reads or writes on these kinds. */
export const Label = {
  /** The Cluster that an object belongs to. */
  ClusterName: 'cluster.x-k8s.io/cluster-name',
  /** The MachinePool that a Machine belongs to. Make the value with `machinePoolLabelValue`. */
  PoolName: 'cluster.x-k8s.io/pool-name',
  /** Present on the Machines of a control plane. */
  ControlPlane: 'cluster.x-k8s.io/control-plane',
  /** On a CRD: its versions that follow the v1beta1 contract, joined by `_`. */
  ContractV1Beta1: 'cluster.x-k8s.io/v1beta1',
  /** On a CRD: its versions that follow the v1beta2 contract, joined by `_`. */
  ContractV1Beta2: 'cluster.x-k8s.io/v1beta2',
} as const;

/** Annotation keys that Cluster API, or this library, reads or writes on these kinds. */
export const Annotation = {
  /** With any value, stops controllers from acting on the object. */
  Paused: 'cluster.x-k8s.io/paused',
  /** With any value but `false`, says that an autoscaler outside Cluster API sets the replicas. */
  ReplicasManagedBy: 'cluster.x-k8s.io/replicas-managed-by',
  /** The fewest replicas that the cluster autoscaler may ask for. */
  AutoscalerMinSize: 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size',
  /** The most replicas that the cluster autoscaler may ask for. */
  AutoscalerMaxSize: 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size',
  /** Marks a Machine as the first to go when scaling down. */
  DeleteMachine: 'cluster.x-k8s.io/delete-machine',
  /** On a v1beta1 object: the v1beta2 fields that it has no room for. */
  ConversionData: 'cluster.x-k8s.io/conversion-data',
  /** Marks a dry run by the ClusterClass controller. */
  TopologyDryRun: 'topology.cluster.x-k8s.io/dry-run',
  /** On a Node: the name of its Cluster. */
  ClusterName: 'cluster.x-k8s.io/cluster-name',
  /** On a Node: the namespace of its Cluster. */
  ClusterNamespace: 'cluster.x-k8s.io/cluster-namespace',
  /** On a Node: the kind of the object that it belongs to, such as `MachinePool`. */
  OwnerKind: 'cluster.x-k8s.io/owner-kind',
  /** On a Node: the name of the object that it belongs to. */
  OwnerName: 'cluster.x-k8s.io/owner-name',
  /** On an InfraMachine, Machine or Node: the `templateRevision` that it was made from. */
  Revision: 'cluster-api-ts/revision',
  /** Beside the revision: `secret`, `managed`, or `config:<group>/<kind>`. `instanceAnnotations` gives both. */
  BootstrapSource: 'cluster-api-ts/bootstrap-source',
  /** On a provider's pool: the launches and removals that `planInfraMachinePool` has begun, and not yet seen done. */
  InFlight: 'cluster-api-ts/in-flight',
} as const;

/** The finalizer of each kind's controller. */
export const Finalizer = {
  MachinePool: 'machinepool.cluster.x-k8s.io',
  Machine: 'machine.cluster.x-k8s.io',
  DockerMachine: 'dockermachine.infrastructure.cluster.x-k8s.io',
  DockerMachinePool: 'dockermachinepool.infrastructure.cluster.x-k8s.io',
} as const;

/** Kubeadm registers each Node with this taint. No Pod is scheduled there until it is removed. */
export const UNINITIALIZED_TAINT = 'node.cluster.x-k8s.io/uninitialized';
