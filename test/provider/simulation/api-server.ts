// An API server in memory, for one namespace, that remembers its past so that caches can lag behind it.
import jsonPatch from 'fast-json-patch';
import { frozen } from '../../support/assert.js';

export class Refusal extends Error {}

const copy = (value) => JSON.parse(JSON.stringify(value));
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class ApiServer {
  #serial = 0;
  /** For each kind, every state that its objects have been in. */
  #history = new Map();
  clock;

  constructor(clock) {
    this.clock = clock;
  }

  /** Goes up with every change. */
  get revision() {
    return this.#serial;
  }

  /** The objects of a kind as they were at `time`. */
  list(kind, time = Infinity) {
    return this.#history.get(kind)?.findLast(({ at }) => at <= time)?.objects ?? [];
  }

  get(kind, name) {
    return this.list(kind).find(({ metadata }) => metadata.name === name);
  }

  #store(object) {
    const { kind, metadata } = object;
    metadata.resourceVersion = String(++this.#serial);
    const others = this.list(kind).filter((other) => other.metadata.name !== metadata.name);
    const isGone = metadata.deletionTimestamp && !metadata.finalizers?.length;
    if (!this.#history.has(kind)) this.#history.set(kind, []);
    const objects = Object.freeze(isGone ? others : [...others, frozen(copy(object))]);
    this.#history.get(kind).push({ at: this.clock.millis, objects });
  }

  create(given) {
    if (this.get(given.kind, given.metadata.name)) throw new Refusal('already exists');
    const object = copy(given);
    Object.assign(object.metadata, { uid: `uid-${this.#serial}`, generation: 1, creationTimestamp: this.clock.text });
    this.#store(object);
  }

  /** An unguarded change, as people and Kubernetes' own controllers make them here. */
  edit(kind, name, change) {
    const before = this.get(kind, name);
    if (!before) return;
    const after = copy(before);
    change(after);
    if (isSame(before, after)) return;
    const added = after.metadata.finalizers?.filter((one) => !before.metadata.finalizers?.includes(one));
    if (before.metadata.deletionTimestamp && added?.length) throw new Refusal('no new finalizers');
    if (after.metadata.ownerReferences?.filter(({ controller }) => controller).length > 1) {
      throw new Error(`${kind} ${name} would have two controllers`);
    }
    if (!isSame(before.spec, after.spec)) after.metadata.generation++;
    this.#store(after);
  }

  delete(kind, name) {
    this.edit(kind, name, ({ metadata }) => {
      metadata.deletionTimestamp ??= this.clock.text;
    });
  }

  apply(write) {
    const { kind, name, uid } = write.target ?? write.object;
    if ((write.cluster === 'workload') !== (kind === 'Node')) throw new Error(`A ${kind} is in the other cluster`);
    if (write.verb === 'create') return this.create(write.object);
    const stored = this.get(kind, name);
    if (!stored) throw new Refusal('not found');
    if (write.verb === 'delete') {
      if (uid !== stored.metadata.uid) throw new Refusal('another uid');
      return this.delete(kind, name);
    }
    const { status, ...rest } = jsonPatch.applyPatch(copy(stored), copy(write.patch), true).newDocument;
    if (rest.metadata.resourceVersion !== stored.metadata.resourceVersion) throw new Refusal('conflict');
    this.edit(kind, name, (object) => Object.assign(object, write.subresource ? { status } : rest));
  }
}
