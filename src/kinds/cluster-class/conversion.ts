import { templateReference } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { keepZero, move, omitEmpty, recode, remember } from '../../rules/fields.js';
import type { Rules, SharedRules } from '../../rules/rule.js';
import { at, each, moveObject } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { deletionTimeouts, emptyStatus, templateMetadata } from '../machine/conversion.js';
import { rolloutStrategy } from '../machine-deployment/conversion.js';
import { healthCheck } from '../machine-health-check/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';
import { variableSchema, variableSchemaMemory } from './variable-schema.conversion.js';

const classReference: Rules<Old.ClassTemplate, New.ClassTemplate> = [move('ref', 'templateRef', templateReference)];

/** What the control plane and each class of workers have in common. */
const machines: SharedRules<Old.ControlPlaneClass, New.ControlPlaneClass, Old.MachinePoolClass, New.MachinePoolClass> =
  [...deletionTimeouts, move('namingStrategy', 'naming'), templateMetadata, omitEmpty('naming')];

const checks: SharedRules<
  Old.ControlPlaneClass,
  New.ControlPlaneClass,
  Old.MachineDeploymentClass,
  New.MachineDeploymentClass
> = [moveObject('machineHealthCheck', 'healthCheck', healthCheck), omitEmpty('healthCheck', 'readinessGates')];

const workers: SharedRules<
  Old.MachineDeploymentClass,
  New.MachineDeploymentClass,
  Old.MachinePoolClass,
  New.MachinePoolClass
> = [
  ...machines,
  move('template.metadata', 'metadata'),
  moveObject('template.bootstrap', 'bootstrap', classReference),
  moveObject('template.infrastructure', 'infrastructure', classReference),
];

const variable: SharedRules<Old.ClassVariable, New.ClassVariable, Old.DiscoveredDefinition, New.DiscoveredDefinition> =
  [
    move('metadata', 'deprecatedV1Beta1Metadata'),
    omitEmpty('deprecatedV1Beta1Metadata'),
    at('schema', [recode('openAPIV3Schema', variableSchema), remember('openAPIV3Schema', variableSchemaMemory)]),
  ];

const patch: Rules<Old.ClassPatch, New.ClassPatch> = [
  at('external', [
    move('generateExtension', 'generatePatchesExtension'),
    move('validateExtension', 'validateTopologyExtension'),
  ]),
  each('definitions', [
    at('selector.matchResources', [keepZero('controlPlane', false), keepZero('infrastructureCluster', false)]),
  ]),
];

export const conversions: Conversions<typeof traits> = {
  ClusterClass: conversion<Old.ClusterClass, New.ClusterClass>([
    at('spec', [
      at('infrastructure', classReference),
      move('infrastructureNamingStrategy', 'infrastructure.naming'),
      at('controlPlane', [...classReference, at('machineInfrastructure', classReference), ...machines, ...checks]),
      each('workers.machineDeployments', [
        ...workers,
        ...checks,
        ...rolloutStrategy,
        move('strategy.remediation.maxInFlight', 'healthCheck.remediation.maxInFlight'),
      ]),
      each('workers.machinePools', workers),
      each('variables', variable, { key: 'name' }),
      each('patches', patch, { key: 'name' }),
      omitEmpty('availabilityGates', 'infrastructure.naming', 'variables', 'patches'),
      omitEmpty('workers', 'workers.machineDeployments', 'workers.machinePools'),
    ]),
    status(),
    at('status', [
      each('variables', [keepZero('definitionsConflict', false), each('definitions', variable, { key: 'from' })], {
        key: 'name',
      }),
    ]),
    emptyStatus,
  ]),
};
