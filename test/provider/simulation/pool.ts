// One pool: its settings, its instances in the cloud, and its two controllers.
import { Annotation } from 'cluster-api-ts';
import { GroupCloud, NamedCloud, ZONES } from './clouds.js';
import { PoolController } from './controller.js';
import { GroupProvider, NamedProvider } from './providers.js';

const INFRA = 'infrastructure.acme.example';
const BOOTSTRAP = 'bootstrap.cluster.x-k8s.io';

export function randomSettings(world) {
  return {
    hasGroup: world.pick([true, false]),
    hasMachines: world.pick([true, false]),
    isManaged: world.pick([true, false, false, false]),
    protectsInstances: world.pick([true, false]),
    limits: {
      maxSurge: world.pick([0, 1, 1, 2, '50%']),
      maxUnavailable: world.pick([0, 0, 1, '34%']),
      deleteOrder: world.pick(['Oldest', 'Newest']),
      joinTimeoutSeconds: world.pick([undefined, undefined, 120]),
    },
  };
}

/** The three objects that a user applies. */
export function manifestOf(name, { replicas, isManaged }) {
  const metadata = { name, namespace: 'default' };
  const template = {
    clusterName: 'demo',
    version: 'v1.33.0',
    bootstrap: { configRef: { apiGroup: BOOTSTRAP, kind: 'KubeadmConfig', name } },
    infrastructureRef: { apiGroup: INFRA, kind: 'AcmeMachinePool', name },
    deletion: { nodeDeletionTimeoutSeconds: 0 },
  };
  const annotations = isManaged ? { [Annotation.ReplicasManagedBy]: 'acme' } : undefined;
  return [
    {
      apiVersion: 'cluster.x-k8s.io/v1beta2',
      kind: 'MachinePool',
      metadata: { ...metadata, annotations },
      spec: { clusterName: 'demo', replicas, failureDomains: ZONES, template: { spec: template } },
    },
    { apiVersion: `${INFRA}/v1`, kind: 'AcmeMachinePool', metadata, spec: { image: 'first' } },
    { apiVersion: `${BOOTSTRAP}/v1beta2`, kind: 'KubeadmConfig', metadata, spec: { preKubeadmCommands: ['0'] } },
  ];
}

export class Pool {
  /** The names of the instances that the provider has committed itself to removing. */
  chosen = new Set();
  /** Those whose Machine has been drained. */
  drained = new Set();
  isDeleted = false;

  constructor(world, name, settings) {
    this.world = world;
    this.name = name;
    this.settings = settings;
    this.cloud = settings.hasGroup ? new GroupCloud(world, name, settings) : new NamedCloud(world, name);
    this.restartControllers();
  }

  restartControllers() {
    this.provider = new (this.settings.hasGroup ? GroupProvider : NamedProvider)(this.world, this);
    this.controller = new PoolController(this.world, this);
  }

  get(kind) {
    return this.world.api.get(kind, this.name);
  }

  editSpec(kind, change) {
    this.world.api.edit(kind, this.name, ({ spec }) => change(spec));
  }

  /** Its Nodes, Machines or InfraMachines, of the instances that it has or once had. */
  list(kind) {
    const ids = new Set(this.cloud.started.map(({ providerID }) => providerID));
    return this.world.api
      .list(kind)
      .filter(({ metadata, spec }) => this.cloud.named(metadata.name) || ids.has(spec?.providerID));
  }
}
