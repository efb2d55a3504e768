// What the two controllers of a pool have in common: caches that lag, and a pass that can stop after any action.
import { Refusal } from './api-server.js';
import { checkAnyOrder, checkWrite } from './invariants.js';
import { CACHE_LAG, PASS_TIMEOUT } from './timing.js';

export class Controller {
  #readAt = {};
  #actions = [];
  #deadline = 0;

  constructor(world, pool) {
    this.world = world;
    this.pool = pool;
  }

  /** A cache falls behind and catches up, and never goes back. */
  read(source, lag, valueAt) {
    const { world } = this;
    if (world.suffers('unreadable', 0.02)) return 'unreadable';
    const { millis } = world.clock;
    const catchesUp = !world.isStormy || world.random() < 0.4;
    this.#readAt[source] = catchesUp ? millis : Math.max(this.#readAt[source] ?? 0, millis - lag);
    const found = valueAt(this.#readAt[source]);
    if (!catchesUp && found !== valueAt(millis)) world.count('stale read');
    return found;
  }

  list(kind) {
    return this.read(kind, CACHE_LAG, (time) => this.world.api.list(kind, time));
  }

  get(kind, name) {
    const objects = this.list(kind);
    return objects === 'unreadable' ? objects : objects.find(({ metadata }) => metadata.name === name);
  }

  /** What both planners read beside the pool. The lists hold the objects of all pools. */
  surroundings() {
    return {
      cluster: this.get('Cluster', 'demo'),
      bootstrapConfig: this.get('KubeadmConfig', this.pool.name),
      machines: this.list('Machine'),
      infraMachines: this.list('AcmeMachine'),
      nodes: this.list('Node'),
    };
  }

  plan(planner, seen, options) {
    const { world } = this;
    const planOf = (observed) => world.planners[planner](observed, options);
    const plan = planOf(seen);
    if (world.random() < 0.05) checkAnyOrder(planOf, seen, plan);
    return plan;
  }

  write(write) {
    const before = this.world.api.at();
    this.world.api.apply(write);
    checkWrite(this.world, before, write);
  }

  /** Makes a plan, or takes the next action of the last one, so that others can act between any two. */
  advance() {
    const { world } = this;
    if (world.clock.millis > this.#deadline) this.#actions = [];
    const action = this.#actions.shift();
    if (!action) {
      this.#actions = this.nextActions();
      this.#deadline = world.clock.millis + PASS_TIMEOUT;
      return;
    }
    try {
      action();
      if (world.suffers('crash', 0.05)) this.#actions = [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      world.count(error.message);
      this.#actions = [];
    }
  }

  /** Makes a plan and carries all of it out. Gives how many actions it had. */
  pass() {
    this.#actions = [];
    this.advance();
    const asked = this.#actions.length;
    while (this.#actions.length) this.advance();
    return asked;
  }
}

export class PoolController extends Controller {
  nextActions() {
    const { name } = this.pool;
    const machinePool = this.get('MachinePool', name);
    if (typeof machinePool !== 'object') return [];
    const seen = { ...this.surroundings(), machinePool, infraMachinePool: this.get('AcmeMachinePool', name) };
    const { writes } = this.plan('planMachinePool', seen, { now: this.world.clock.text });
    return writes.map((write) => () => this.write(write));
  }
}
