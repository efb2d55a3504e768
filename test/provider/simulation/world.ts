// One pool, its two controllers and all around them. Every choice comes from the seed.
import { Annotation, planMachinePool } from 'cluster-api-ts';
import { planInfraMachinePool } from 'cluster-api-ts/provider';
import { ApiServer, Refusal } from './api-server.js';
import { bystanderSteps } from './bystanders.js';
import { Cloud } from './cloud.js';
import { checkChoice, checkLaunch, checkTermination, checkWorld, isPaused } from './invariants.js';

export const BAD_IMAGE = 'broken';
const GROUP = 'infrastructure.acme.example';
const CAPI = 'cluster.x-k8s.io/v1beta2';

// Together these stay under the planner's maxLagSeconds, as a real provider's must.
const CACHE_LAG = 6000;
const LISTING_LAG = 12_000;
const PASS_TIMEOUT = 6000;

/** mulberry32. */
function randomOf(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function firstObjects(replicas) {
  const metadata = { name: 'workers', namespace: 'default' };
  const template = {
    clusterName: 'demo',
    version: 'v1.33.0',
    bootstrap: { configRef: { apiGroup: 'bootstrap.cluster.x-k8s.io', kind: 'KubeadmConfig', name: 'workers' } },
    infrastructureRef: { apiGroup: GROUP, kind: 'AcmeMachinePool', name: 'workers' },
    deletion: { nodeDeletionTimeoutSeconds: 0 },
  };
  const spec = { clusterName: 'demo', replicas, failureDomains: ['a', 'b'], template: { spec: template } };
  const status = { initialization: { infrastructureProvisioned: true } };
  return [
    { apiVersion: CAPI, kind: 'Cluster', metadata: { ...metadata, name: 'demo' }, spec: {}, status },
    { apiVersion: CAPI, kind: 'MachinePool', metadata, spec },
    { apiVersion: `${GROUP}/v1`, kind: 'AcmeMachinePool', metadata, spec: { image: 'first' } },
    { apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta2', kind: 'KubeadmConfig', metadata, spec: {} },
  ];
}

const newController = () => ({ readAt: {}, actions: [], deadline: 0 });

export class World {
  clock = {
    millis: Date.parse('2026-07-01T12:00:00Z'),
    get text() {
      return `${new Date(this.millis).toISOString().slice(0, 19)}Z`;
    },
  };
  api = new ApiServer(this.clock);
  cloud = new Cloud(this.clock);
  /** Whether caches lag, calls fail and controllers crash. */
  isStormy = true;
  launched = new Map();
  chosen = new Set();
  drained = new Set();
  /** How often each kind of trouble has happened. */
  tally = {};
  #pause = { state: '', since: Infinity };
  #poolController = newController();
  #provider = newController();

  /** `planners` may replace either planner, with a faulty one. */
  constructor(seed, planners) {
    this.random = randomOf(seed);
    this.planners = { planMachinePool, planInfraMachinePool, ...planners };
    this.settings = {
      hasMachines: seed % 2 === 0,
      maxSurge: this.pick([0, 1, 1, 2, '50%']),
      maxUnavailable: this.pick([0, 0, 1, '34%']),
      deleteOrder: this.pick(['Oldest', 'Newest']),
    };
    for (const object of firstObjects(this.pick([1, 3, 4]))) this.api.create(object);
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  suffers(trouble, chance) {
    const happens = this.isStormy && this.random() < chance;
    if (happens) this.count(trouble);
    return happens;
  }

  /** Whether no controller can still be acting on a view from before the pause. */
  isLongPaused() {
    this.#notePause();
    return this.clock.millis - this.#pause.since > CACHE_LAG + PASS_TIMEOUT;
  }

  /** A cache falls behind and catches up, and never goes back. */
  #read(controller, source, lag, list) {
    if (this.suffers('unreadable', 0.02)) return 'unreadable';
    const { millis } = this.clock;
    const catchesUp = !this.isStormy || this.random() < 0.4;
    controller.readAt[source] = catchesUp ? millis : Math.max(controller.readAt[source] ?? 0, millis - lag);
    const found = list(controller.readAt[source]);
    if (found !== list(millis) && found.length) this.count('stale read');
    return found;
  }

  #observe(controller) {
    const list = (kind) => this.#read(controller, kind, CACHE_LAG, (time) => this.api.list(kind, time));
    const only = (objects) => (objects === 'unreadable' ? objects : objects[0]);
    return {
      cluster: only(list('Cluster')),
      machinePool: only(list('MachinePool')),
      infraMachinePool: only(list('AcmeMachinePool')),
      bootstrapConfig: only(list('KubeadmConfig')),
      machines: list('Machine'),
      infraMachines: list('AcmeMachine'),
      nodes: list('Node'),
    };
  }

  #poolControllerActions() {
    const seen = this.#observe(this.#poolController);
    if (!seen.machinePool || seen.machinePool === 'unreadable') return [];
    const { writes } = this.planners.planMachinePool(seen, { now: new Date(this.clock.millis) });
    return writes.map((write) => () => this.api.apply(write));
  }

  #providerActions() {
    const { bootstrapConfig: _, ...objects } = this.#observe(this.#provider);
    if (!objects.infraMachinePool || objects.infraMachinePool === 'unreadable') return [];
    const instances = this.#read(this.#provider, 'cloud', LISTING_LAG, (time) => this.cloud.list(time));
    const seen = { ...objects, instances };
    const { hasMachines, ...limits } = this.settings;
    const { writes, launch, terminate } = this.planners.planInfraMachinePool(seen, {
      ...limits,
      now: new Date(this.clock.millis),
      machineKind: hasMachines ? 'AcmeMachine' : undefined,
      extra: { image: seen.infraMachinePool.spec.image },
    });
    return [
      ...writes.map((write) => () => this.#providerWrite(seen, write)),
      ...launch.map((wanted) => () => this.#launch(seen, wanted)),
      ...terminate.map((instance) => () => this.#terminate(seen, instance)),
    ];
  }

  #providerWrite(seen, write) {
    this.api.apply(write);
    const { kind, name } = write.target ?? {};
    if (kind === 'Machine') checkChoice(this, seen, [name]);
    const record = this.api.get('AcmeMachinePool', 'workers')?.metadata.annotations?.[Annotation.InFlight];
    const { removing = [] } = JSON.parse(record ?? '{}');
    // The name of a launch that failed can be used again.
    for (const one of this.chosen) if (!this.launched.has(one) && !removing.includes(one)) this.chosen.delete(one);
    const names = removing.filter((one) => !this.chosen.has(one));
    if (kind === 'AcmeMachinePool' && names.length) checkChoice(this, seen, names);
  }

  #launch(seen, wanted) {
    checkLaunch(this, seen, wanted);
    if (this.suffers('failed launch', 0.1)) throw new Refusal('no capacity');
    const { image } = seen.infraMachinePool.spec;
    this.cloud.launch(wanted, { image, isDud: image === BAD_IMAGE || this.suffers('never joins', 0.05) });
    this.launched.set(wanted.name, { image, version: wanted.version });
    if (this.suffers('lost answer to a launch', 0.05)) throw new Refusal('timed out');
  }

  #terminate(seen, instance) {
    checkTermination(this, seen, instance);
    if (this.suffers('failed termination', 0.1)) throw new Refusal('throttled');
    this.count('termination');
    this.stopInstance(instance, { isTerminating: true });
  }

  /** An instance takes longer to go than a cache takes to catch up. */
  stopInstance({ providerID }, { isTerminating }) {
    this.cloud.stop(providerID, { isTerminating, goneAt: this.clock.millis + CACHE_LAG + 1000 });
  }

  /** Makes a plan, or takes the next action of the last one, so that others can act between any two writes. */
  #advance(controller, plan) {
    if (this.clock.millis > controller.deadline) controller.actions = [];
    const action = controller.actions.shift();
    if (!action) return Object.assign(controller, { actions: plan(), deadline: this.clock.millis + PASS_TIMEOUT });
    try {
      action();
      if (this.suffers('crash', 0.05)) controller.actions = [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.count(error.message);
      controller.actions = [];
    }
  }

  /** A pause that moves from one object to another starts anew, since each has a cache of its own. */
  #notePause() {
    const [cluster, machinePool, infraMachinePool] = ['Cluster', 'MachinePool', 'AcmeMachinePool'].map(
      (kind) => this.api.list(kind)[0],
    );
    const paused = [{ cluster }, { machinePool }, { infraMachinePool }].map(isPaused);
    if (String(paused) === this.#pause.state) return;
    this.#pause = { state: String(paused), since: paused.includes(true) ? this.clock.millis : Infinity };
  }

  #tick(millis) {
    this.#notePause();
    this.clock.millis += millis;
    this.cloud.sweep();
    checkWorld(this);
  }

  /** One actor does one thing. */
  step() {
    const turn = this.random();
    if (turn < 0.4) this.#advance(this.#provider, () => this.#providerActions());
    else if (turn < 0.65) this.#advance(this.#poolController, () => this.#poolControllerActions());
    else this.pick(bystanderSteps(this))();
    this.#tick(200);
  }

  /** Every actor does all that it can. Gives how many actions the planners asked for. */
  round(millis) {
    let asked = 0;
    const controllers = [
      [this.#provider, () => this.#providerActions()],
      [this.#poolController, () => this.#poolControllerActions()],
    ];
    for (const [controller, plan] of controllers) {
      controller.actions = [];
      this.#advance(controller, plan);
      asked += controller.actions.length;
      while (controller.actions.length) this.#advance(controller, plan);
    }
    for (const step of bystanderSteps(this)) step();
    this.#tick(millis);
    return asked;
  }
}
