// An infrastructure provider: npx tsx docs/examples/provider/main.ts --kubeconfig FILE [--cloud FILE] [--endpoint URL]
import { parseArgs } from 'node:util';
import { CLOUD_OPTIONS, Cloud } from '../cloud/pretend-cloud.js';
import { CONFIG_OPTIONS, configFrom } from '../kube/config.js';
import { Management } from '../kube/management.js';
import { AcmeCluster, AcmeMachine, AcmeMachinePool, AcmeScalingGroup } from './kind.js';
import { reconcileCluster, reconcileGroup, reconcileMachine, reconcilePool } from './reconcile.js';

const { values } = parseArgs({ options: { ...CONFIG_OPTIONS, ...CLOUD_OPTIONS } });
const kube = new Management(configFrom(values));
const cloud = new Cloud(values);

await Promise.all([
  kube.reconcileForever(AcmeCluster, (acme) => reconcileCluster(kube, cloud, acme)),
  kube.reconcileForever(AcmeMachine, (acme) => reconcileMachine(kube, cloud, acme)),
  kube.reconcileForever(AcmeScalingGroup, (acme) => reconcileGroup(kube, cloud, acme)),
  kube.reconcileForever(AcmeMachinePool, (acme) => reconcilePool(kube, cloud, acme)),
  cloud.runForever(kube),
]);
