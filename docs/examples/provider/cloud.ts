// A pretend cloud. Its instances are entries in a file beside the kubeconfig, so they outlast this program as real ones
// would. Take an entry out of the file, and that instance has vanished.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { CloudInstance, Launch } from 'cluster-api-ts/provider';
import { kubeConfigFile } from '../kube/client.js';
import { registerNode, renewLease } from './kubelet.js';

/** Instances of this image start, and never join the cluster. */
const BROKEN_IMAGE = 'broken';
const FILE = `${kubeConfigFile}.acme-cloud.json`;
const HEARTBEAT_MILLISECONDS = 10_000;

interface Instance extends CloudInstance {
  pool: string;
  image: string;
  version: string | undefined;
  /** The uid of its Node, once it has joined. */
  nodeUID?: string | undefined;
}

function load(): Instance[] {
  return existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : [];
}

/** The rename keeps the file whole if the program is killed. */
function save(instances: readonly Instance[]): void {
  writeFileSync(`${FILE}.new`, JSON.stringify(instances, null, 2));
  renameSync(`${FILE}.new`, FILE);
}

async function join({ name, providerID, version }: Instance): Promise<void> {
  const nodeUID = await registerNode(name, providerID, version);
  save(load().map((one) => (one.name === name ? { ...one, nodeUID } : one)));
}

/** Instances join when they are next listed, and so also if the program was stopped right after their launch. */
export async function list(pool: string): Promise<CloudInstance[]> {
  const instances = load().filter((one) => one.pool === pool);
  for (const instance of instances.filter(({ nodeUID, image }) => !nodeUID && image !== BROKEN_IMAGE)) {
    await join(instance).catch((error: unknown) => console.error(`${instance.name} could not join: ${error}`));
  }
  return instances;
}

/** A real cloud would also be given the bootstrap data, from the Secret that `dataSecretName` names. */
export async function launch(pool: string, wanted: Launch, image: string): Promise<void> {
  const { name, version, failureDomain, stamps } = wanted;
  if (load().some((one) => one.name === name)) return;
  const createdAt = new Date().toISOString();
  save([...load(), { pool, name, providerID: `acme://${name}`, image, version, failureDomain, stamps, createdAt }]);
  console.log(`launched ${name}`);
}

/** The Node stays, as a real one would. */
export async function terminate(providerID: string): Promise<void> {
  save(load().filter((one) => one.providerID !== providerID));
  console.log(`terminated ${providerID}`);
}

console.log(`the cloud is in ${FILE}`);
setInterval(async () => {
  try {
    for (const { name, nodeUID } of load()) if (nodeUID) await renewLease(name, nodeUID);
  } catch (error) {
    console.error(`A heartbeat failed: ${error}`);
  }
}, HEARTBEAT_MILLISECONDS);
