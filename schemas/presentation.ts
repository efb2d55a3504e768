// What a CRD says besides its schema.
import type { CrdVersion, PrinterColumn } from '../src/contract/crd.js';
import type { Kind } from '../src/kinds/table.js';
import type { Version } from '../src/kube/versions.js';

export const SHORT_NAMES: Partial<Record<Kind, string[]>> = { MachinePool: ['mp'], Machine: ['ma'] };

export function subresourcesOf(kind: Kind, version: Version): CrdVersion['subresources'] {
  if (kind === 'MachinePool') {
    return { status: {}, scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' } };
  }
  const hasStatus = !kind.endsWith('Template') || (kind === 'DockerMachineTemplate' && version === 'v1beta2');
  return hasStatus ? { status: {} } : undefined;
}

function text(name: string, jsonPath: string): PrinterColumn {
  return { name, type: 'string', jsonPath };
}

function count(name: string, jsonPath: string): PrinterColumn {
  return { name, type: 'integer', jsonPath };
}

function condition(type: string, name = type): PrinterColumn {
  return text(name, `.status.conditions[?(@.type=="${type}")].status`);
}

function address(name: string, type: string): PrinterColumn {
  return text(name, `.status.addresses[?(@.type=="${type}")].address`);
}

function wide(column: PrinterColumn): PrinterColumn {
  return { ...column, priority: 10 };
}

const age: PrinterColumn = { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' };
const cluster = text('Cluster', '.spec.clusterName');
const clusterLabel = text('Cluster', ".metadata.labels['cluster\\.x-k8s\\.io/cluster-name']");
const phase = text('Phase', '.status.phase');
const desired = count('Desired', '.spec.replicas');
const poolVersion = text('Version', '.spec.template.spec.version');
const machineVersion = text('Version', '.spec.version');
const failureDomain = text('Failure domain', '.status.failureDomain');
const paused = wide(condition('Paused'));

// Scripts cut up the output of `kubectl get`, so these keep the names and order of the Go project's columns.
const COLUMNS: Partial<Record<Kind, Record<Version, PrinterColumn[]>>> = {
  MachinePool: {
    v1beta1: [cluster, wide(desired), text('Replicas', '.status.replicas'), phase, age, poolVersion],
    v1beta2: [
      cluster,
      desired,
      count('Current', '.status.replicas'),
      count('Ready', '.status.readyReplicas'),
      count('Available', '.status.availableReplicas'),
      count('Up-to-date', '.status.upToDateReplicas'),
      paused,
      phase,
      age,
      poolVersion,
    ],
  },
  Machine: {
    v1beta1: [
      cluster,
      text('NodeName', '.status.nodeRef.name'),
      text('ProviderID', '.spec.providerID'),
      phase,
      age,
      machineVersion,
    ],
    v1beta2: [
      cluster,
      text('Node Name', '.status.nodeRef.name'),
      wide(text('Provider ID', '.spec.providerID')),
      failureDomain,
      condition('Ready'),
      condition('Available'),
      condition('UpToDate', 'Up-to-date'),
      wide(address('Internal-IP', 'InternalIP')),
      wide(address('External-IP', 'ExternalIP')),
      wide(text('OS-Image', '.status.nodeInfo.osImage')),
      paused,
      phase,
      age,
      machineVersion,
    ],
  },
  DockerMachine: {
    v1beta1: [
      clusterLabel,
      text('Machine', '.metadata.ownerReferences[?(@.kind=="Machine")].name'),
      text('ProviderID', '.spec.providerID'),
      text('Ready', '.status.ready'),
      age,
    ],
    v1beta2: [
      clusterLabel,
      wide(text('Provider ID', '.spec.providerID')),
      failureDomain,
      wide(address('IP', 'InternalIP')),
      paused,
      text('Provisioned', '.status.initialization.provisioned'),
      age,
    ],
  },
};

export function columnsOf(kind: Kind, version: Version): PrinterColumn[] {
  return COLUMNS[kind]?.[version] ?? [age];
}
