// All that the pretend cloud has. It is kept in a file, so it outlasts the provider as a real cloud would. Take an
// instance out of the file, and it has vanished.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { CloudInstance, GroupTemplate } from 'cluster-api-ts/provider';
import type { ClusterKey } from '../kube/management.js';
import type { Host } from './kubelet.js';

/** What an instance is made from, beside what a plan says. */
export interface Own {
  cluster: ClusterKey;
  image: string;
}

export interface Instance extends CloudInstance, Host, Own {
  /** A tag to list it by. */
  owner: string;
  /** The uid of its Node, once it has joined. */
  nodeUID?: string | undefined;
}

export interface State {
  /** The zones of each network. */
  networks: Record<string, string[]>;
  groups: Record<string, { size: number; template: GroupTemplate & Own }>;
  instances: Instance[];
}

export class StateFile {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  read(): State {
    const empty: State = { networks: {}, groups: {}, instances: [] };
    return existsSync(this.#path) ? JSON.parse(readFileSync(this.#path, 'utf8')) : empty;
  }

  /** The rename keeps the file whole if the program is killed. It holds bootstrap data, so only its owner may read it. */
  change(edit: (state: State) => void): void {
    const state = this.read();
    const before = JSON.stringify(state);
    edit(state);
    if (JSON.stringify(state) === before) return;
    writeFileSync(`${this.#path}.new`, JSON.stringify(state, null, 2), { mode: 0o600 });
    renameSync(`${this.#path}.new`, this.#path);
  }
}

export type NewInstance = Omit<Instance, 'providerID' | 'stamps'> & Partial<Pick<Instance, 'stamps'>>;

export function addInstance({ instances }: State, wanted: NewInstance): void {
  const providerID = `acme://${wanted.cluster.namespace}/${wanted.name}`;
  if (instances.some((one) => one.providerID === providerID)) return;
  const addresses: Instance['addresses'] = [{ type: 'Hostname', address: wanted.name }];
  const createdAt = new Date().toISOString();
  instances.push({ stamps: {}, ...wanted, providerID, addresses, createdAt, machineSpec: { image: wanted.image } });
  console.log(`launched ${wanted.name}`);
}

/** Their Nodes stay, as real ones would. */
export function removeInstances(state: State, isDoomed: (instance: Instance) => boolean): void {
  for (const { name } of state.instances.filter(isDoomed)) console.log(`terminated ${name}`);
  state.instances = state.instances.filter((instance) => !isDoomed(instance));
}
