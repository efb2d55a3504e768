// A pool, its provider and its Nodes, and the things that can happen to them.
import { setCondition, templateRevision } from 'cluster-api-ts';
import fc from 'fast-check';
import {
  BOOTSTRAP,
  cluster,
  condition,
  configRef,
  idOf,
  infraPool,
  inTemplate,
  machine,
  merged,
  NOW,
  node,
  pool,
  REVISION,
  withConditions,
} from '../support/objects.js';

export const setups = fc.record({
  hasMachines: fc.boolean(),
  stamps: fc.boolean(),
  minReadySeconds: fc.constantFrom(0, 45),
  bootstrap: fc.constantFrom(
    { dataSecretName: '' },
    { dataSecretName: 'join' },
    { configRef, dataSecretName: undefined },
  ),
});

export function createWorld({ bootstrap, minReadySeconds, ...setup }) {
  return {
    ...setup,
    now: Date.parse(NOW),
    pool: pool(inTemplate({ bootstrap, minReadySeconds })),
    config: { apiVersion: `${BOOTSTRAP}/v1beta2`, spec: {}, status: { ready: true, dataSecretName: 'join' } },
    infra: infraPool([], { status: undefined }),
    /** Each has a name, a version, a stamp, and perhaps a Machine. */
    instances: [],
    nodes: [],
    launched: 0,
    unreadable: new Set(),
    isPaused: false,
    hasCluster: true,
    isReversed: false,
    deletesFail: false,
    /** The version that the provider's image runs, if it ignores the pool's. */
    imageVersion: undefined,
    outdatedProviderIDs: [],
  };
}

const timeOf = (world) => new Date(world.now).toISOString();
const wantedVersionOf = (world) => world.pool.spec.template.spec.version;

/** The versions here differ in one digit, so they compare as text. A cloud's own pool may be ahead. */
export function needsUpgrade(world, { version }) {
  const isManaged = world.pool.spec.template.spec.bootstrap.dataSecretName === '';
  return isManaged ? version < wantedVersionOf(world) : version !== wantedVersionOf(world);
}

const revisionOf = (world) =>
  world.stamps ? templateRevision(world.pool, { bootstrapConfig: world.config }) : undefined;

function editSpec(world, changes) {
  world.pool = merged(merged(world.pool, changes), { metadata: { generation: world.pool.metadata.generation + 1 } });
}

function launch(world) {
  const name = `i${++world.launched}`;
  const version = world.imageVersion ?? wantedVersionOf(world);
  const metadata = { annotations: { [REVISION]: revisionOf(world) } };
  const own = machine(name, { metadata, spec: { version }, status: undefined });
  world.instances.push({ name, version, metadata, machine: own });
}

function setReady(world, instance, status) {
  const ready = condition('Ready', status, 'Kubelet', '', timeOf(world));
  const { name, metadata, version } = instance;
  const joined = node(
    name,
    merged({ metadata, status: { nodeInfo: { kubeletVersion: version } } }, withConditions(ready)),
  );
  world.nodes = [...world.nodes.filter((one) => one.metadata.name !== name), joined];
  for (const type of ['Ready', 'Available']) {
    instance.machine = setCondition(instance.machine, { ...ready, type }, { now: timeOf(world) });
  }
  instance.isReady = status === 'True';
}

/** One step towards the pool's size. A rollout adds an instance before it removes one. */
function provide(world) {
  const { instances } = world;
  const desired = world.pool.spec.replicas;
  const outdated = instances.find(({ name }) => world.outdatedProviderIDs.includes(idOf(name)));
  if (instances.length > desired) world.instances = instances.filter((one) => one !== (outdated ?? instances[0]));
  else if (instances.length < desired || outdated) launch(world);
  const names = world.instances.map(({ name }) => name);
  world.infra = infraPool(names, {
    status: { infrastructureMachineKind: world.hasMachines ? 'AcmeMachine' : undefined },
  });
}

/** Spoils what the provider publishes, while its instances run on. */
function misreport(world, change) {
  const ids = world.infra?.spec.providerIDList;
  if (ids?.length) world.infra = merged(world.infra, { spec: { providerIDList: change(ids) } });
}

function heal(world) {
  for (const instance of world.instances) if (!instance.isReady) setReady(world, instance, 'True');
}

const INPUTS = ['cluster', 'infraMachinePool', 'bootstrapConfig', 'machines', 'nodes'];
const pick = (list, n) => list[n % list.length];

/** Each takes the world and a small number. */
export const EVENTS = {
  provide,
  heal,
  scale: (world, n) => editSpec(world, { spec: { replicas: n % 5 } }),
  upgrade: (world, n) => editSpec(world, inTemplate({ version: `v1.${33 + (n % 3)}.1` })),
  editConfig: (world, n) => Object.assign(world, { config: merged(world.config, { spec: { verbosity: n } }) }),
  pinImage: (world) => Object.assign(world, { imageVersion: world.stamps ? 'v1.30.0' : undefined }),
  breakNode: (world, n) =>
    world.instances.length && setReady(world, pick(world.instances, n), pick(['False', 'Unknown'], n)),
  loseStatus: (world) => Object.assign(world, { pool: merged(world.pool, { status: undefined }) }),
  deleteInfra: (world) => Object.assign(world, { infra: undefined }),
  recreateInfra: (world, n) => {
    const names = world.instances.slice(0, n % 2).map(({ name }) => name);
    world.infra = infraPool(names, { status: { initialization: pick([undefined, { provisioned: false }], n >> 1) } });
  },
  blankInfra: (world) => Object.assign(world, { infra: infraPool([], { status: { replicas: undefined } }) }),
  blankID: (world, n) => misreport(world, (ids) => ids.with(n % ids.length, pick(['', ' ', null], n))),
  respellID: (world, n) =>
    misreport(world, (ids) => ids.map((id, at) => (at >= n % ids.length ? id?.toUpperCase() : id))),
  padIDs: (world) => misreport(world, (ids) => ids.map((id) => `${id ?? ''} `)),
  repeatID: (world) => misreport(world, (ids) => ids.map(() => ids[0])),
  contradictCount: (world) => misreport(world, () => []),
  loseCluster: (world, n) => Object.assign(world, { hasCluster: n % 3 !== 0 }),
  failReads: (world, n) => world.unreadable.add(pick(INPUTS, n)),
  mendReads: (world) => world.unreadable.clear(),
  pause: (world, n) => Object.assign(world, { isPaused: n % 3 === 0 }),
  failDeletes: (world, n) => Object.assign(world, { deletesFail: n % 2 === 0 }),
  reorder: (world) => Object.assign(world, { isReversed: !world.isReversed }),
  wait: (world, n) => Object.assign(world, { now: world.now + n * 7500 }),
};

const FREQUENT = { provide: 10, heal: 5, mendReads: 3 };

export const histories = fc.array(
  fc.tuple(
    fc.oneof(...Object.keys(EVENTS).map((name) => ({ arbitrary: fc.constant(name), weight: FREQUENT[name] ?? 1 }))),
    fc.nat(11),
  ),
  { minLength: 10, maxLength: 60, size: 'max' },
);

export function observe(world, isReversed = world.isReversed) {
  const ordered = (list) => (isReversed ? list.toReversed() : list);
  const ids = world.infra?.spec.providerIDList;
  return {
    machinePool: world.pool,
    cluster: world.hasCluster ? merged(cluster, { spec: { paused: world.isPaused } }) : undefined,
    infraMachinePool:
      world.infra && merged(world.infra, { spec: { providerIDList: world.isReversed ? ids.toReversed() : ids } }),
    bootstrapConfig: world.config,
    machines: ordered(world.hasMachines ? world.instances.map((one) => one.machine) : []),
    nodes: ordered([...world.nodes, node('stranger')]),
    revision: revisionOf(world),
    ...Object.fromEntries([...world.unreadable].map((input) => [input, 'unreadable'])),
  };
}
