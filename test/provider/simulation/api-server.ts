// The store of cluster-api-ts/testing, with its past kept so that caches can lag behind it.
import {
  applyWrites,
  collectGarbage,
  createStore,
  deleteObject,
  getObject,
  listObjects,
  putObject,
} from 'cluster-api-ts/testing';

/** What a server or a cloud answers when it does not do as asked. */
export class Refusal extends Error {}

/** A value, and each one that it has had. */
export class History {
  #states = [];

  constructor(clock, first) {
    this.clock = clock;
    this.#states.push({ at: -Infinity, value: first });
  }

  /** Goes up with every change. */
  get revision() {
    return this.#states.length;
  }

  at(time = Infinity) {
    return this.#states.findLast(({ at }) => at <= time).value;
  }

  set(value) {
    if (value !== this.at()) this.#states.push({ at: this.clock.millis, value });
  }
}

export class ApiServer extends History {
  constructor(clock) {
    super(clock, createStore([], { now: clock.text }));
  }

  #change(step, ...args) {
    this.set(step(this.at(), ...args, { now: this.clock.text }));
  }

  list(kind, time) {
    return listObjects(this.at(time), kind);
  }

  get(kind, name) {
    return name && getObject(this.at(), kind, name);
  }

  put(object) {
    this.#change(putObject, object);
  }

  /** An unguarded change, as people and Kubernetes' own controllers make them here. */
  edit(kind, name, change) {
    const before = this.get(kind, name);
    if (!before) return;
    const text = JSON.stringify(before);
    const after = JSON.parse(text);
    change(after);
    if (JSON.stringify(after) !== text) this.put(after);
  }

  delete(kind, name) {
    const object = this.get(kind, name);
    if (object) this.#change(deleteObject, object);
  }

  collectGarbage() {
    this.#change(collectGarbage);
  }

  /** Leaves only the Nodes, as when another management cluster takes this one's place. */
  loseManagementCluster() {
    this.set({ ...this.at(), objects: { Node: this.list('Node') } });
  }

  apply(write) {
    const { store, refusal } = applyWrites(this.at(), [write], { now: this.clock.text });
    if (refusal) throw new Refusal(refusal.reason);
    this.set(store);
  }
}
