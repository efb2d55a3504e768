// The pretend cloud's scaling groups. Like real ones, they pick the names and zones, and replace what vanishes.
import { randomBytes } from 'node:crypto';
import type { GroupTemplate, ScalingGroup } from 'cluster-api-ts/provider';
import { addInstance, type Instance, type Own, removeInstances, type State, type StateFile } from './state.js';

function membersOf({ instances }: State, id: string): Instance[] {
  return instances.filter(({ owner }) => owner === id);
}

/** Moves each group one instance towards its size. One that is too large loses its oldest, with no drain. */
export function resizeGroups(state: State): void {
  for (const [id, { size, template }] of Object.entries(state.groups)) {
    const members = membersOf(state, id);
    if (members.length > size) removeInstances(state, (instance) => instance === members[0]);
    if (members.length >= size) continue;

    const { failureDomains, userData = '', ...rest } = template;
    const crowdIn = (zone: string): number => members.filter(({ failureDomain }) => failureDomain === zone).length;
    const [failureDomain] = failureDomains.toSorted((a, b) => crowdIn(a) - crowdIn(b));
    const name = `${id.split('/').at(-1)}-${randomBytes(4).toString('hex')}`;
    addInstance(state, {
      ...rest,
      owner: id,
      name,
      failureDomain,
      userData: Buffer.from(userData, 'base64').toString(),
    });
  }
}

/** ../aws/auto-scaling.ts has the same five calls for a real cloud. */
export class Groups {
  readonly #file: StateFile;

  constructor(file: StateFile) {
    this.#file = file;
  }

  async describe(id: string): Promise<{ group: ScalingGroup | undefined; instances: Instance[] }> {
    const state = this.#file.read();
    const group = state.groups[id];
    return { group: group && { size: group.size, stamps: group.template.stamps }, instances: membersOf(state, id) };
  }

  async putTemplate(id: string, template: GroupTemplate & Own): Promise<void> {
    this.#file.change(({ groups }) => {
      groups[id] = { size: groups[id]?.size ?? 0, template };
    });
  }

  async setSize(id: string, size: number): Promise<void> {
    this.#file.change(({ groups }) => {
      if (!groups[id]) throw new Error(`There is no group ${id}`);
      groups[id].size = size;
    });
  }

  async terminate({ owner, providerID }: Instance, shrink: boolean): Promise<void> {
    this.#file.change((state) => {
      const group = state.groups[owner];
      const isIt = (instance: Instance): boolean => instance.providerID === providerID;
      if (group && shrink && state.instances.some(isIt)) group.size -= 1;
      removeInstances(state, isIt);
    });
  }

  async delete(id: string): Promise<void> {
    this.#file.change((state) => {
      delete state.groups[id];
      removeInstances(state, ({ owner }) => owner === id);
    });
  }
}
