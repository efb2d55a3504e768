import { failureDomains, reference } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { drop, keepZero, listAsMap, move, omitEmpty, recode } from '../../rules/fields.js';
import type { PathOf } from '../../rules/paths.js';
import type { Rule, Rules, SharedRules } from '../../rules/rule.js';
import { at, each, moveObject } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { deletionTimeouts, emptyStatus, templateMetadata } from '../machine/conversion.js';
import { rolloutStrategy } from '../machine-deployment/conversion.js';
import { healthCheck } from '../machine-health-check/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export const failureDomainList: readonly Rule<'failureDomains', 'failureDomains'>[] = [
  listAsMap('failureDomains', failureDomains),
  omitEmpty('failureDomains'),
];

/** Go writes an endpoint that is not known yet as a blank host and port 0. */
export const blankEndpoint: Rule<never, PathOf<Pick<New.ClusterSpec, 'controlPlaneEndpoint'>>> = omitEmpty(
  'controlPlaneEndpoint',
  'controlPlaneEndpoint.host',
  'controlPlaneEndpoint.port',
);

const variable: Rules<Old.ClusterVariable, New.ClusterVariable> = [drop('definitionFrom')];

/** What the control plane and each group of workers have in common. */
const machines: SharedRules<
  Old.ControlPlaneTopology,
  New.ControlPlaneTopology,
  Old.MachinePoolTopology,
  New.MachinePoolTopology
> = [
  ...deletionTimeouts,
  templateMetadata,
  each('variables.overrides', variable),
  omitEmpty('variables', 'variables.overrides'),
];

const checkedMachines: SharedRules<
  Old.ControlPlaneTopology,
  New.ControlPlaneTopology,
  Old.MachineDeploymentTopology,
  New.MachineDeploymentTopology
> = [
  ...machines,
  moveObject('machineHealthCheck', 'healthCheck', [move('enable', 'enabled'), ...healthCheck]),
  omitEmpty('healthCheck', 'readinessGates'),
];

const topology: Rules<Old.Topology, New.Topology> = [
  move('class', 'classRef.name'),
  move('classNamespace', 'classRef.namespace'),
  drop('rolloutAfter'),
  each('variables', variable),
  at('controlPlane', checkedMachines),
  each('workers.machineDeployments', [
    ...checkedMachines,
    ...rolloutStrategy,
    move('strategy.remediation.maxInFlight', 'healthCheck.remediation.maxInFlight'),
  ]),
  each('workers.machinePools', [...machines, omitEmpty('failureDomains')]),
  omitEmpty('variables', 'controlPlane', 'workers', 'workers.machineDeployments', 'workers.machinePools'),
];

export const conversions: Conversions<typeof traits> = {
  Cluster: conversion<Old.Cluster, New.Cluster>([
    at('spec', [
      recode('infrastructureRef', reference),
      recode('controlPlaneRef', reference),
      at('topology', topology),
      keepZero('paused', false),
      blankEndpoint,
      omitEmpty('availabilityGates', 'clusterNetwork'),
      at('clusterNetwork', [omitEmpty('apiServerPort', 'pods', 'pods.cidrBlocks', 'services', 'services.cidrBlocks')]),
    ]),
    status({
      flags: { controlPlaneReady: 'controlPlaneInitialized', infrastructureReady: 'infrastructureProvisioned' },
      deprecated: ['failureReason', 'failureMessage'],
      promoted: ['controlPlane', 'workers'],
    }),
    at('status', failureDomainList),
    emptyStatus,
  ]),
};
