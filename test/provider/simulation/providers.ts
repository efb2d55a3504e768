// A provider for each of the two clouds.
import { Annotation } from 'cluster-api-ts';
import { findOwner } from 'cluster-api-ts/provider';
import { Refusal } from './api-server.js';
import { Controller } from './controller.js';
import { checkBootstrapData, checkChoice, checkLaunch, checkResize, checkTermination } from './invariants.js';
import { LISTING_LAG } from './timing.js';

class Provider extends Controller {
  #observe() {
    const infraMachinePool = this.get('AcmeMachinePool', this.pool.name);
    if (typeof infraMachinePool !== 'object') return undefined;
    const owner = findOwner(infraMachinePool, { apiGroup: 'cluster.x-k8s.io', kind: 'MachinePool' });
    return {
      ...this.surroundings(),
      infraMachinePool,
      machinePool: this.get('MachinePool', owner?.name),
      instances: this.read('listing', LISTING_LAG, (time) => this.pool.cloud.listing.at(time)),
      ...this.ownInputs(),
    };
  }

  nextActions() {
    const seen = this.#observe();
    if (!seen) return [];
    const { hasMachines, limits } = this.pool.settings;
    const plan = this.plan(this.planner, seen, {
      ...limits,
      now: new Date(this.world.clock.millis + this.world.skew),
      machineKind: hasMachines ? 'AcmeMachine' : undefined,
      extra: { image: seen.infraMachinePool.spec.image },
    });
    return [...plan.writes.map((write) => () => this.#write(seen, write)), ...this.cloudCalls(seen, plan)];
  }

  #write(seen, write) {
    const { world, pool } = this;
    this.write(write);
    const { kind, name } = write.target ?? {};
    if (kind === 'Machine') checkChoice(pool, seen, [name]);
    if (kind !== 'AcmeMachinePool') return;
    const removing = removalsOf(world.api.get(kind, name));
    // The name of a launch that failed can be used again.
    for (const one of pool.chosen) if (!pool.cloud.named(one) && !removing.includes(one)) pool.chosen.delete(one);
    const names = removing.filter((one) => !pool.chosen.has(one));
    if (names.length) checkChoice(pool, seen, names);
  }

  /** The provider goes on to its next call if one is refused. */
  call(check, act) {
    const { world } = this;
    return () => {
      check();
      try {
        if (world.suffers('throttled', 0.1)) return;
        act();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        world.count(error.message);
      }
    };
  }

  get secret() {
    return this.world.api.get('Secret', this.pool.name);
  }
}

export function removalsOf(infraMachinePool) {
  return JSON.parse(infraMachinePool?.metadata.annotations?.[Annotation.InFlight] ?? '{}').removing ?? [];
}

export class NamedProvider extends Provider {
  planner = 'planInfraMachinePool';

  ownInputs() {
    return {};
  }

  cloudCalls(seen, { launch, terminate }) {
    const { pool } = this;
    const { cloud } = pool;
    const { image } = seen.infraMachinePool.spec;
    return [
      ...launch.map((wanted) =>
        this.call(
          () => checkLaunch(pool, seen, wanted),
          () => this.secret && cloud.launch({ ...wanted, image, userData: this.secret.data.value }),
        ),
      ),
      ...terminate.map(({ name }) =>
        this.call(
          () => checkTermination(pool, seen, { name }),
          () => cloud.stop(cloud.named(name), { isTerminating: true }),
        ),
      ),
    ];
  }
}

export class GroupProvider extends Provider {
  planner = 'planScalingGroup';

  ownInputs() {
    const group = this.read('group', LISTING_LAG, (time) => this.pool.cloud.group.at(time));
    return {
      group: typeof group === 'object' ? { size: group.size, stamps: group.template.stamps } : group,
      bootstrapSecret: this.world.suffers('unreadable', 0.02) ? 'unreadable' : this.secret,
    };
  }

  cloudCalls(seen, { putTemplate, setSize, terminate, deleteGroup }) {
    const { pool } = this;
    const { cloud } = pool;
    const { image } = seen.infraMachinePool.spec;
    const calls = [
      putTemplate &&
        this.call(
          () => checkBootstrapData(seen, putTemplate.userData),
          () => cloud.putTemplate({ ...putTemplate, image }),
        ),
      setSize !== undefined &&
        this.call(
          () => checkResize(pool, seen, setSize),
          () => cloud.setSize(setSize),
        ),
      ...terminate.map(({ instance: { name }, shrink }) =>
        this.call(
          () => checkTermination(pool, seen, { name, shrink }),
          () => cloud.terminate(cloud.named(name), shrink),
        ),
      ),
      deleteGroup &&
        this.call(
          () => cloud.running.map(({ name }) => checkTermination(pool, seen, { name })),
          () => cloud.deleteGroup(),
        ),
    ];
    return calls.filter(Boolean);
  }
}
