import { clusterTree } from 'cluster-api-ts/inspect';
import { machines, nodes } from '../inputs.js';
import { ensure } from '../support.js';

const GROUP = 'cluster.x-k8s.io';
const MACHINES_PER_DEPLOYMENT = 100;

const named = (kind, name, more) => ({ apiVersion: `${GROUP}/v1beta2`, kind, name, ...more });

function owned(kind, name, owner) {
  const metadata = { name, namespace: 'default', ownerReferences: owner && [owner] };
  return { apiVersion: `${GROUP}/v1beta2`, kind, metadata, spec: { clusterName: 'demo' } };
}

/** A Machine, its InfraMachine and its Node, with the labels, annotations and owners that Cluster API gives them. */
function instance(machine, node, deployment) {
  const { name, uid } = machine.metadata;
  const { infrastructureRef, providerID } = machine.spec;
  const controller = { blockOwnerDeletion: true, controller: true, uid };
  const labels = {
    [`${GROUP}/cluster-name`]: 'demo',
    [`${GROUP}/deployment-name`]: deployment,
    [`${GROUP}/set-name`]: deployment,
  };
  const annotations = {
    [`${GROUP}/cluster-name`]: 'demo',
    [`${GROUP}/cluster-namespace`]: 'default',
    [`${GROUP}/machine`]: name,
    [`${GROUP}/owner-kind`]: 'MachineSet',
    [`${GROUP}/owner-name`]: deployment,
  };
  const metadata = (owner) => ({ ...machine.metadata, labels, ownerReferences: [owner] });
  const infraMachine = {
    apiVersion: `${infrastructureRef.apiGroup}/v1beta2`,
    kind: infrastructureRef.kind,
    metadata: { ...metadata(named('Machine', name, controller)), name: infrastructureRef.name },
    spec: { instanceType: 'm7g.large', providerID },
    status: {
      addresses: node.status.addresses,
      conditions: machine.status.conditions.filter(({ type }) => type === 'Ready' || type === 'Paused'),
      initialization: { provisioned: true },
    },
  };
  const status = { ...machine.status, nodeRef: { name: node.metadata.name }, observedGeneration: 1, phase: 'Running' };
  return [
    { ...machine, metadata: metadata(named('MachineSet', deployment, controller)), status },
    infraMachine,
    { apiVersion: 'v1', kind: 'Node', ...node, metadata: { ...node.metadata, annotations } },
  ];
}

/** Each kind in a run of its own, as lists give them, but not sorted by name. */
function wholeCluster(count) {
  const allNodes = nodes(count);
  const deploymentOf = (index) => `md-${index % Math.ceil(count / MACHINES_PER_DEPLOYMENT)}`;
  const instances = machines(count).map((machine, index) => instance(machine, allNodes[index], deploymentOf(index)));
  const deployments = [...new Set(instances.map((_, index) => deploymentOf(index)))];
  return [
    owned('Cluster', 'demo'),
    ...deployments.map((name) => owned('MachineDeployment', name, named('Cluster', 'demo'))),
    ...deployments.map((name) => owned('MachineSet', name, named('MachineDeployment', name))),
    ...[0, 1, 2].flatMap((part) => instances.map((parts) => parts[part])),
  ];
}

export const rows = [
  {
    name: 'clusterTree',
    make(count) {
      const text = JSON.stringify(wholeCluster(count));
      const objects = JSON.parse(text);
      const roots = clusterTree(objects);
      const whole = roots[0].children.flatMap(({ children }) => children).filter((one) => one.children.length === 2);
      ensure(roots.length === 1 && whole.length === count, 'every Machine is linked, and has both its children');
      return { baseline: () => JSON.parse(text), work: () => clusterTree(objects) };
    },
    at: { 1000: null, 10000: 0.5 },
  },
];
