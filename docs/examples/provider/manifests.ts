// Prints what installs the provider: npx tsx docs/examples/provider/manifests.ts | kubectl apply -f -
import { providerManifests } from 'cluster-api-ts/provider';
import { AcmeCluster, AcmeMachine, AcmeMachinePool } from './kind.js';

const { components } = providerManifests({
  name: 'acme',
  kinds: [AcmeCluster, AcmeMachinePool, AcmeMachine],
  // Only because the pretend cloud also plays each instance's kubelet.
  extraRules: [
    { apiGroups: [''], resources: ['nodes'], verbs: ['create'] },
    { apiGroups: ['coordination.k8s.io'], resources: ['leases'], verbs: ['create', 'patch'] },
  ],
});

console.log(JSON.stringify({ apiVersion: 'v1', kind: 'List', items: components }, null, 2));
