// A cloud whose listing lags. It does not notice a name that it has launched before: the invariants do.
export class Cloud {
  instances = [];
  clock;
  #history = [];

  constructor(clock) {
    this.clock = clock;
  }

  /** Goes up with every change to the listing. */
  get revision() {
    return this.#history.length;
  }

  #publish() {
    const listing = this.instances.map(({ name, providerID, stamps, createdAt, failureDomain, isTerminating }) =>
      Object.freeze({ name, providerID, stamps, createdAt, failureDomain, isTerminating }),
    );
    this.#history.push({ at: this.clock.millis, listing: Object.freeze(listing) });
  }

  list(time = Infinity) {
    return this.#history.findLast(({ at }) => at <= time)?.listing ?? [];
  }

  launch(launch, details) {
    const providerID = `acme://i-${this.revision}`;
    this.instances.push({ ...launch, ...details, providerID, createdAt: this.clock.text });
    this.#publish();
  }

  /** An instance that stops is still listed until `goneAt`. One that vanishes does not say that it is stopping. */
  stop(providerID, { goneAt, isTerminating }) {
    const instance = this.instances.find((one) => one.providerID === providerID);
    if (!instance || instance.goneAt) return;
    Object.assign(instance, { goneAt, isTerminating });
    this.#publish();
  }

  sweep() {
    const left = this.instances.filter(({ goneAt }) => !(goneAt <= this.clock.millis));
    if (left.length === this.instances.length) return;
    this.instances = left;
    this.#publish();
  }
}
