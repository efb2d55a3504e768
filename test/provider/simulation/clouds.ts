// Two clouds whose answers lag: one that launches by name, and one that has a scaling group.
import { History, Refusal } from './api-server.js';
import { CACHE_LAG, LISTING_LAG, TOKEN_LIFE } from './timing.js';

export const BAD_IMAGE = 'broken';
export const ZONES = ['a', 'b'];

export const SPELLINGS = {
  usual: (id) => id,
  upperCase: (id) => id.toUpperCase(),
  spaced: (id) => `${id} `,
  noScheme: (id) => id.slice(id.lastIndexOf('/') + 1),
};

class Cloud {
  instances = [];
  /** Each instance that it has ever started. */
  started = [];
  fullZones = [];
  spelling = 'usual';

  constructor(world, poolName) {
    this.world = world;
    this.poolName = poolName;
    this.listing = new History(world.clock, []);
  }

  get revision() {
    return this.listing.revision;
  }

  get running() {
    return this.instances.filter(({ goneAt }) => !goneAt);
  }

  /** A name can be used again once its instance is gone. */
  named(name) {
    return this.started.findLast((instance) => instance.name === name);
  }

  publish() {
    const listing = this.instances.map((instance) => {
      const { name, stamps, createdAt, failureDomain, isTerminating } = instance;
      const providerID = SPELLINGS[this.spelling](instance.providerID);
      if (this.spelling !== 'usual') instance.wasRespelled = true;
      return Object.freeze({ name, providerID, stamps, createdAt, failureDomain, isTerminating });
    });
    this.listing.set(Object.freeze(listing));
  }

  /** An instance with a bad image or an expired token runs, and never joins. */
  start({ name, stamps, failureDomain, version, image, userData, bootMillis }) {
    const { world } = this;
    const { millis, text } = world.clock;
    const { command, tokenIssuedAt } = JSON.parse(atob(userData));
    const hasExpired = millis > tokenIssuedAt + TOKEN_LIFE;
    const isUnlucky = world.suffers('never joins', 0.05);
    const instance = {
      ...{ name, stamps, failureDomain, version, image, command, isUnlucky },
      providerID: `acme:///${failureDomain}/i-${this.poolName}-${this.started.length}`,
      createdAt: text,
      startedAt: millis,
      joinsAt: image === BAD_IMAGE || hasExpired || isUnlucky ? Infinity : millis + bootMillis,
    };
    this.instances.push(instance);
    this.started.push(instance);
    this.publish();
  }

  /** It is still listed for longer than a cache takes to catch up. One that vanishes does not say that it is stopping. */
  stop(instance, { isTerminating }) {
    if (!instance || instance.goneAt) return;
    Object.assign(instance, { goneAt: this.world.clock.millis + CACHE_LAG + 1000, isTerminating });
    this.publish();
  }

  /** What the cloud does by itself, a step at a time. */
  tick() {
    const left = this.instances.filter(({ goneAt }) => !(goneAt <= this.world.clock.millis));
    if (left.length === this.instances.length) return;
    this.instances = left;
    this.publish();
  }
}

export class NamedCloud extends Cloud {
  /** What its autoscaler makes instances from. */
  #lastLaunch;

  launch(launch) {
    if (this.instances.some(({ name }) => name === launch.name)) return;
    if (this.fullZones.includes(launch.failureDomain)) throw new Refusal('no capacity');
    this.#lastLaunch = launch;
    this.start({ ...launch, bootMillis: this.world.pick([0, 0, 8000]) });
  }

  autoscale({ spare, userData }) {
    if (this.running.length > 2) this.stop(spare, { isTerminating: true });
    else if (this.#lastLaunch)
      this.start({
        ...this.#lastLaunch,
        userData,
        name: `${this.poolName}-auto-${this.started.length}`,
        bootMillis: 0,
      });
  }
}

export class GroupCloud extends Cloud {
  /** `{ size, template }`, while the group exists. */
  group = new History(this.world.clock, undefined);
  /** Until then, it keeps an instance more than its size, which is to take another's place. */
  #rebalancesUntil = 0;

  /** A cloud that protects its instances never chooses one to stop when its size is too small. An autoscaler needs it to. */
  constructor(world, poolName, { protectsInstances, isManaged }) {
    super(world, poolName);
    this.protectsInstances = protectsInstances && !isManaged;
  }

  get revision() {
    return this.listing.revision + this.group.revision;
  }

  get size() {
    return this.group.at()?.size;
  }

  putTemplate(template) {
    this.group.set({ size: this.size ?? 0, template });
  }

  setSize(size) {
    if (!this.group.at()) throw new Refusal('no group');
    this.group.set({ ...this.group.at(), size });
  }

  terminate(instance, shrink) {
    if (!instance || instance.goneAt) throw new Refusal('not in the group');
    if (shrink && this.size === 0) throw new Refusal('below the least size');
    if (shrink) this.setSize(this.size - 1);
    instance.hasShrunkGroup = shrink;
    this.stop(instance, { isTerminating: true });
  }

  deleteGroup() {
    for (const instance of this.running) this.stop(instance, { isTerminating: true });
    this.isDeleting = true;
  }

  autoscale() {
    if (this.group.at()) this.setSize(this.world.pick([1, 2, 3, 4]));
  }

  rebalance() {
    if (this.running.length === this.size && this.size > 0 && this.#startOne()) {
      this.#rebalancesUntil = this.world.clock.millis + 20_000;
    }
  }

  #startOne() {
    const { template } = this.group.at();
    const load = (zone) => this.running.filter(({ failureDomain }) => failureDomain === zone).length;
    const open = template.failureDomains.filter((zone) => !this.fullZones.includes(zone));
    const [failureDomain] = open.sort((a, b) => load(a) - load(b));
    if (!failureDomain || this.isDeleting) return false;
    // Names do not follow age. A real instance takes longer to join than a listing takes to show it.
    const name = `${this.poolName}-${(this.started.length * 37) % 101}x${this.started.length}`;
    this.start({ ...template, name, failureDomain, bootMillis: LISTING_LAG + 1000 });
    return true;
  }

  tick() {
    super.tick();
    if (this.isDeleting && this.instances.length === 0) this.group.set(undefined);
    const { world, running, size } = this;
    if (size === undefined || (world.isStormy && world.random() < 0.8)) return;
    if (running.length < size) this.#startOne();
    if (running.length <= size || world.clock.millis < this.#rebalancesUntil) return;
    if (!this.protectsInstances) this.stop(running[0], { isTerminating: true });
  }
}
