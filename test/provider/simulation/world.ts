// One cluster, its pools and all around them. Every choice comes from the seed.
import { planMachinePool } from 'cluster-api-ts';
import { planInfraMachinePool, planScalingGroup } from 'cluster-api-ts/provider';
import { buildCluster } from 'cluster-api-ts/testing';
import { ApiServer } from './api-server.js';
import { bystanderSteps } from './bystanders.js';
import { checkNoLeak } from './invariants.js';
import { manifestOf, Pool, randomSettings } from './pool.js';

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

export class World {
  clock = {
    millis: Date.parse('2026-07-01T12:00:00Z'),
    get text() {
      return `${new Date(this.millis).toISOString().slice(0, 19)}Z`;
    },
  };
  /** How far the providers' clock is ahead of everyone else's, and when that last changed. */
  skew = 0;
  skewedAt = -Infinity;
  api = new ApiServer(this.clock);
  pools = [];
  /** Whether caches lag, calls fail and controllers crash. */
  isStormy = true;
  /** The kinds of trouble that a story leaves out. */
  spared = [];
  /** Whether the objects are on their way to another management cluster. */
  isMoving = false;
  /** How often each kind of trouble has happened. */
  tally = {};

  /** `planners` may replace any planner, with a faulty one. */
  constructor(seed, planners) {
    this.random = randomOf(seed);
    this.planners = { planMachinePool, planInfraMachinePool, planScalingGroup, ...planners };
    this.api.put(buildCluster({ metadata: { uid: undefined } }));
  }

  addPool(name, given) {
    const pool = new Pool(this, name, { ...randomSettings(this), replicas: this.pick([1, 3, 4]), ...given });
    for (const object of manifestOf(name, pool.settings)) this.api.put(object);
    this.pools.push(pool);
    return pool;
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  suffers(trouble, chance) {
    const happens = this.isStormy && !this.spared.includes(trouble) && this.random() < chance;
    if (happens) this.count(trouble);
    return happens;
  }

  /** Goes up with every change to an object or a cloud. */
  get revision() {
    return this.pools.reduce((sum, { cloud }) => sum + cloud.revision, this.api.revision);
  }

  tick(millis) {
    this.clock.millis += millis;
    for (const pool of this.pools) {
      pool.cloud.tick();
      checkNoLeak(pool);
    }
  }

  /** For each pool, one actor does one thing. */
  step() {
    for (const pool of this.pools) {
      const turn = this.random();
      if (turn < 0.4) pool.provider.advance();
      else if (turn < 0.6) pool.controller.advance();
      else this.pick(bystanderSteps(pool))();
    }
    this.tick(250);
  }

  /** Every actor does all that it can. Gives how many actions the planners asked for. */
  round(millis) {
    let asked = 0;
    for (const pool of this.pools) {
      asked += pool.provider.pass() + pool.controller.pass();
      for (const step of bystanderSteps(pool)) step();
    }
    this.tick(millis);
    return asked;
  }
}
