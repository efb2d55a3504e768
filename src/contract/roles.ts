// What the contract adds to each of a provider's kinds.
import * as z from 'zod';
import { providerStatusShape } from '../kinds/docker/schemas.js';
import { addresses, failureDomain, legacyFailureShape, providerID } from '../kinds/machine/schemas.js';
import { providerIDList } from '../kinds/machine-pool/schemas.js';
import type { DeprecatedFailure } from '../kube/deprecated.js';
import { int32, int64, keyed, openObject, type Shape, text } from '../kube/schemas/builders.js';
import { conditionsShape, deprecated } from '../kube/schemas/conditions.js';
import { optionalBoolean, optionalString } from '../kube/schemas/metadata.js';
import type { Version } from '../kube/versions.js';
import type { PrinterColumn } from './crd.js';
import type {
  InfraClusterSpec,
  InfraClusterStatus,
  InfraMachinePoolSpec,
  InfraMachinePoolStatus,
  InfraMachineSpec,
  InfraMachineStatus,
  InfraStatus,
} from './infra-objects.js';

/** Which of Cluster API's contracts a provider's kind follows. */
export type InfraRole = 'InfraCluster' | 'InfraMachine' | 'InfraMachinePool';

interface RoleFields {
  spec: z.ZodRawShape;
  /** Beside the fields that every status has. */
  status: z.ZodRawShape;
  column: PrinterColumn;
}

type StatusShape<Status> = Shape<Omit<Status, keyof InfraStatus>>;

function poolFields(): RoleFields {
  return {
    spec: {
      providerIDList: providerIDList('v1beta2').optional(),
      providerID: providerID().optional(),
    } satisfies Shape<InfraMachinePoolSpec>,
    status: {
      replicas: int32(0).optional(),
      infrastructureMachineKind: optionalString,
    } satisfies StatusShape<InfraMachinePoolStatus>,
    column: { name: 'Replicas', type: 'integer', jsonPath: '.status.replicas' },
  };
}

function machineFields(): RoleFields {
  return {
    spec: { providerID: providerID().optional() } satisfies Shape<InfraMachineSpec>,
    status: {
      addresses: addresses().optional(),
      failureDomain: failureDomain().optional(),
    } satisfies StatusShape<InfraMachineStatus>,
    column: { name: 'ProviderID', type: 'string', jsonPath: '.spec.providerID' },
  };
}

function clusterFields(contract: Version): RoleFields {
  const traits = { controlPlane: optionalBoolean, attributes: z.record(z.string(), z.string()).optional() };
  if (contract === 'v1beta1') {
    // Go clients of this contract write an endpoint that is not known yet as an empty host and port 0.
    const endpoint = openObject({ host: text(512, 0).optional(), port: int32(0).optional() });
    return {
      ...clusterFields('v1beta2'),
      spec: { controlPlaneEndpoint: endpoint.optional() },
      status: { failureDomains: z.record(z.string(), openObject(traits)).optional() },
    };
  }
  const endpoint = openObject({ host: text(512).optional(), port: int32(1).max(65_535).optional() });
  const domains = z.array(openObject({ name: failureDomain(), ...traits })).max(100);
  return {
    spec: { controlPlaneEndpoint: endpoint.optional() } satisfies Record<keyof InfraClusterSpec, z.ZodType>,
    status: { failureDomains: keyed(domains, 'name').optional() } satisfies Record<
      keyof StatusShape<InfraClusterStatus>,
      z.ZodType
    >,
    column: { name: 'Endpoint', type: 'string', jsonPath: '.spec.controlPlaneEndpoint.host' },
  };
}

const FIELDS_OF: Readonly<Record<InfraRole, (contract: Version) => RoleFields>> = {
  InfraCluster: clusterFields,
  InfraMachine: machineFields,
  InfraMachinePool: poolFields,
};

function sharedStatusShape(contract: Version): z.ZodRawShape {
  const common = { ready: optionalBoolean, observedGeneration: int64().optional() };
  return contract === 'v1beta1'
    ? { ...common, ...legacyFailureShape(), v1beta2: openObject(conditionsShape()).optional() }
    : { ...common, ...providerStatusShape(), deprecated: deprecated<DeprecatedFailure>(legacyFailureShape()) };
}

/** The contract's fields and printer columns for one version of a kind. */
export interface ContractParts {
  spec: z.ZodRawShape;
  status: z.ZodRawShape;
  columns: PrinterColumn[];
}

export function contractPartsOf(role: InfraRole, contract: Version): ContractParts {
  const { spec, status, column } = FIELDS_OF[role](contract);
  return {
    spec,
    status: { ...status, ...sharedStatusShape(contract) },
    columns: [
      { name: 'Ready', type: 'string', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
      column,
      { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' },
    ],
  };
}
