// Planners with a fault put in on purpose, each with the rule that a story must find broken: `troubledLife`, unless it
// names another.
import { planMachinePool } from 'cluster-api-ts';
import { planInfraMachinePool, planScalingGroup } from 'cluster-api-ts/provider';
import { merged } from '../../support/objects.js';
import { annotated, IN_FLIGHT } from '../scene.js';
import { plainLife, shortLife, troubledLife } from './story.js';

const same = (value) => value;

/** A planner that sees its input or its options through a fault, or changes its plan. */
const faulty =
  (planner, { seen = same, options = () => ({}), result = same }) =>
  (observed, given) =>
    result(planner(seen(observed, given), { ...given, ...options(observed) }), observed);

const provider = (fault) => ({
  planInfraMachinePool: faulty(planInfraMachinePool, fault),
  planScalingGroup: faulty(planScalingGroup, fault),
});
const controller = (fault) => ({ planMachinePool: faulty(planMachinePool, fault) });

const isObject = (value) => typeof value === 'object';
const changed = (object, changes) => (isObject(object) ? merged(object, changes) : object);
const mapList = (list, change) => (isObject(list) ? list.map(change) : list);
const withoutWrites = (isDropped) => (plan) => ({ ...plan, writes: plan.writes.filter((write) => !isDropped(write)) });
const withInput = (key, change) => (seen, options) => ({ ...seen, [key]: change(seen[key], seen, options) });
const withEach = (key, change) => withInput(key, (list, seen) => mapList(list, (item) => change(item, seen)));
const unannotated = (key) => (object) => changed(object, annotated(key, null));
const recordOf = (pool) => JSON.parse(pool.metadata.annotations?.[IN_FLIGHT] ?? '{}');

const forgets = provider({ seen: withInput('infraMachinePool', unannotated(IN_FLIGHT)) });
const unmarked = unannotated('cluster.x-k8s.io/delete-machine');
const asOwn = (pool) => annotated('cluster.x-k8s.io/owner-name', pool?.metadata?.name);

/** One for each of the rules that keep a planner from harming a Node, each as if the rule were not there. */
const HARMS = [
  {
    name: 'takes a copied list of IDs for its own, as a provider',
    rule: /Node is deleted/,
    planners: provider({ seen: withEach('nodes', (node, seen) => changed(node, asOwn(seen.machinePool))) }),
  },
  {
    name: 'takes a copied list of IDs for its own, as a pool controller',
    rule: /claims|Node is deleted/,
    planners: controller({
      seen: withEach('nodes', (node, { machinePool }) =>
        machinePool.metadata.name === 'copy'
          ? merged(changed(node, asOwn(machinePool)), {
              spec: { taints: [{ key: 'node.cluster.x-k8s.io/uninitialized' }] },
            })
          : node,
      ),
    }),
  },
  {
    name: 'takes a respelled ID for another instance',
    rule: /Node is deleted/,
    planners: provider({
      seen: withEach('instances', (one) =>
        /^acme:\S+$/.test(one.providerID) ? one : { ...one, providerID: `acme:///other/${one.name}` },
      ),
    }),
  },
  {
    name: 'picks the first of two twins',
    rule: /order of its input/,
    planners: provider({
      seen: withInput('nodes', (nodes) =>
        isObject(nodes)
          ? nodes.filter((node) => node === nodes.find(({ spec }) => spec.providerID === node.spec.providerID))
          : nodes,
      ),
    }),
  },
  {
    name: 'overlooks an InfraMachine that has lost its owners',
    rule: /settles|right Machines|served version|drained/,
    planners: provider({
      seen: withInput('infraMachines', (list) =>
        isObject(list)
          ? list.filter((one) => one.metadata.ownerReferences?.some(({ kind }) => kind !== 'Machine'))
          : list,
      ),
    }),
  },
  {
    name: 'believes a launch that is dated next year',
    rule: /settles|size asked for|nothing behind|nothing in flight/,
    planners: provider({
      options: ({ infraMachinePool }) => {
        const at = recordOf(infraMachinePool).launching?.find((batch) => batch.at > '2027')?.at;
        return at && { now: at };
      },
    }),
  },
  {
    name: 'lets a deletion take an old launch for failed',
    rule: /leaked/,
    story: shortLife,
    planners: provider({
      seen: withInput('infraMachinePool', (pool) =>
        pool.metadata.deletionTimestamp ? unannotated(IN_FLIGHT)(pool) : pool,
      ),
    }),
  },
  {
    name: 'creates a Machine without its finalizer',
    rule: /in turn/,
    planners: controller({
      result: (plan) => ({
        writes: plan.writes.map((write) =>
          write.object ? merged(write, { object: { metadata: { finalizers: undefined } } }) : write,
        ),
      }),
    }),
  },
  {
    name: "does not wait for the bootstrap config's controller",
    rule: /bootstrap data/,
    planners: provider({
      seen: withInput('bootstrapConfig', (config) => changed(config, { status: { observedGeneration: undefined } })),
    }),
  },
  {
    name: "copies a new pool's size of 0",
    rule: /starts its replicas/,
    story: plainLife,
    planners: provider({
      seen: (seen) =>
        seen.infraMachinePool.status?.ready ? seen : merged(seen, { infraMachinePool: { status: { ready: true } } }),
    }),
  },
  {
    name: "overlooks the autoscaler's taint",
    rule: /goes first/,
    planners: provider({ seen: withEach('nodes', (node) => merged(node, { spec: { taints: undefined } })) }),
  },
  {
    name: 'compares an owner reference by its uid alone',
    rule: /served version/,
    story: plainLife,
    planners: controller({
      seen: withEach('machines', (machine) => {
        const renewed = (reference) => ({ ...reference, apiVersion: machine.apiVersion });
        return merged(machine, { metadata: { ownerReferences: machine.metadata.ownerReferences?.map(renewed) } });
      }),
    }),
  },
  {
    name: 'leaves an unhealthy Machine',
    rule: /unhealthy Machine/,
    planners: provider({
      seen: withEach('machines', (machine) => {
        const conditions = machine.status?.conditions?.filter(({ type }) => type !== 'OwnerRemediated');
        return merged(machine, { status: { conditions } });
      }),
    }),
  },
];

/** What any provider can get wrong. */
const OF_BOTH = [
  {
    name: "ignores its Cluster's pause",
    rule: /while paused/,
    planners: provider({ seen: withInput('cluster', (cluster) => changed(cluster, { spec: { paused: false } })) }),
  },
  {
    name: 'surges too far',
    rule: /maxSurge/,
    story: plainLife,
    planners: provider({ options: () => ({ maxSurge: 4 }) }),
  },
  {
    name: 'takes too many down',
    rule: /maxUnavailable/,
    story: plainLife,
    planners: provider({ options: () => ({ maxUnavailable: 3 }) }),
  },
  {
    name: 'overlooks marks',
    rule: /goes first/,
    planners: provider({ seen: (seen) => withEach('nodes', unmarked)(withEach('machines', unmarked)(seen)) }),
  },
  {
    name: 'takes an unreadable listing for an empty one',
    rule: /leaked|maxSurge|Node is deleted|maxUnavailable|once|no more|rolls nothing/,
    story: plainLife,
    planners: provider({ seen: withInput('instances', (list) => (isObject(list) ? list : [])) }),
  },
  {
    name: 'terminates without a drain',
    rule: /drained/,
    story: plainLife,
    planners: provider({
      result: (plan, { instances }) => {
        const names = plan.writes.flatMap(({ target }) => (target?.kind === 'Machine' ? target.name : []));
        if (names.length === 0) return plan;
        const doomed = instances.filter(({ name }) => names.includes(name));
        return { ...plan, terminate: plan.launch ? doomed : doomed.map((instance) => ({ instance, shrink: false })) };
      },
    }),
  },
  {
    name: 'leaves Nodes to the pool controller',
    rule: /nothing behind|a Node for each/,
    planners: provider({ result: withoutWrites(({ cluster }) => cluster === 'workload') }),
  },
];

const OF_NAMED_CLOUD = [
  {
    name: 'trusts a listing that lags',
    rule: /launched twice|maxSurge/,
    story: plainLife,
    planners: provider({ options: () => ({ maxLagSeconds: 1 }) }),
  },
  { name: 'forgets what is in flight', rule: /maxSurge|maxUnavailable|no more/, story: plainLife, planners: forgets },
  {
    name: 'launches without its writes',
    rule: /launched twice|maxSurge/,
    story: plainLife,
    planners: provider({ result: (plan) => (plan.launch.length ? { ...plan, writes: [] } : plan) }),
  },
  {
    name: 'lets go before its instances are gone',
    rule: /leaked|Node is deleted/,
    story: plainLife,
    planners: provider({
      seen: withInput('instances', (list, seen) => (seen.infraMachinePool.metadata.deletionTimestamp ? [] : list)),
    }),
  },
  {
    name: 'keeps launching in a zone that is full',
    rule: /settles/,
    planners: provider({
      result: (plan) => ({ ...plan, launch: plan.launch.map((launch) => ({ ...launch, failureDomain: 'a' })) }),
    }),
  },
  {
    name: 'is a pool controller that leaves Nodes tainted',
    rule: /taint/,
    story: plainLife,
    planners: controller({ result: withoutWrites(({ cluster, verb }) => cluster === 'workload' && verb === 'patch') }),
  },
];

const withTerminations = (change) =>
  provider({ result: (plan) => ({ ...plan, terminate: plan.terminate.map(change) }) });

const OF_GROUP = [
  {
    name: 'shrinks by size, and lets the cloud choose',
    rule: /made to choose/,
    story: plainLife,
    planners: provider({
      result: (plan, { group }) => {
        const { length } = plan.terminate.filter(({ shrink }) => shrink);
        return length ? { ...plan, setSize: group.size - length, terminate: [] } : plan;
      },
    }),
  },
  {
    name: 'never gives the surge back',
    rule: /settles|starts each instance once/,
    story: plainLife,
    planners: withTerminations((one) => ({ ...one, shrink: false })),
  },
  {
    name: "shrinks an autoscaler's group",
    rule: /left to it/,
    story: plainLife,
    planners: withTerminations((one) => ({ ...one, shrink: true })),
  },
  {
    name: 'forgets its last step',
    rule: /twice/,
    story: plainLife,
    planners: provider({
      seen: withInput('infraMachinePool', (pool) =>
        pool.metadata.annotations?.[IN_FLIGHT]
          ? merged(pool, annotated(IN_FLIGHT, JSON.stringify({ ...recordOf(pool), sizeStep: undefined })))
          : pool,
      ),
    }),
  },
  {
    name: 'grows before the group has the new template',
    rule: /grows only from/,
    story: plainLife,
    planners: provider({
      result: (plan, { group }) =>
        plan.putTemplate && group ? { ...plan, putTemplate: undefined, setSize: group.size + 1 } : plan,
    }),
  },
  {
    name: 'never passes a rotated token on',
    rule: /a Node for each|settles/,
    story: plainLife,
    planners: provider({
      seen: withInput('bootstrapSecret', (secret, _, { now }) =>
        now > Date.parse('2026-07-01T12:20:00Z') ? 'unreadable' : secret,
      ),
    }),
  },
  {
    name: 'rolls when the token rotates',
    rule: /rolls nothing|maxUnavailable|once|no more/,
    story: plainLife,
    planners: provider({
      options: ({ bootstrapSecret, infraMachinePool }) => ({
        extra: [infraMachinePool.spec.image, bootstrapSecret?.data],
      }),
    }),
  },
  {
    name: 'leaves the group behind',
    rule: /group is leaked/,
    story: plainLife,
    planners: provider({
      seen: withInput('group', (group, { infraMachinePool }) =>
        infraMachinePool.metadata.deletionTimestamp && group?.size === 0 ? undefined : group,
      ),
    }),
  },
];

export const FAULTS = [
  ...[...HARMS, ...OF_BOTH, ...OF_NAMED_CLOUD].map((fault) => ({ ...fault, hasGroup: false })),
  ...[...OF_GROUP, ...OF_BOTH].map((fault) => ({ ...fault, hasGroup: true })),
];

/** Tries seeds until a rule breaks, and gives that rule. */
export function ruleBrokenBy({ planners, story = troubledLife, hasGroup }) {
  try {
    for (let seed = 1; seed <= 60; seed++) story(seed, planners, { hasGroup });
  } catch (error) {
    if (error.message.startsWith('Broken: ')) return error.message;
    throw error;
  }
  return 'none';
}
