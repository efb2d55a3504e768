import { type Conversions, conversion } from '../../rules/conversion.js';
import type { Rules } from '../../rules/rule.js';
import { at } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { blankEndpoint, failureDomainList } from '../cluster/conversion.js';
import { infraMachine, infraMachineTemplate } from '../docker/conversion.js';
import { templateMetadata } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const clusterSpec: Rules<Old.DevClusterSpec, New.DevClusterSpec> = [
  at('backend', [at('docker', failureDomainList)]),
  blankEndpoint,
];

export const conversions: Conversions<typeof traits> = {
  DevCluster: conversion<Old.DevCluster, New.DevCluster>([
    at('spec', clusterSpec),
    status({ flags: { ready: 'provisioned' } }),
    at('status', failureDomainList),
  ]),
  DevClusterTemplate: conversion<Old.DevClusterTemplate, New.DevClusterTemplate>([
    at('spec.template', [templateMetadata, at('spec', clusterSpec)]),
  ]),
  DevMachine: conversion<Old.DevMachine, New.DevMachine>([...infraMachine]),
  DevMachineTemplate: conversion<Old.DevMachineTemplate, New.DevMachineTemplate>([...infraMachineTemplate]),
  DevMachinePool: undefined,
  DevMachinePoolTemplate: undefined,
};
