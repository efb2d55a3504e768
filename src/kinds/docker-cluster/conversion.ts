import { type Conversions, conversion } from '../../rules/conversion.js';
import type { Rules } from '../../rules/rule.js';
import { at } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { blankEndpoint, failureDomainList } from '../cluster/conversion.js';
import { templateMetadata } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const spec: Rules<Old.DockerClusterSpec, New.DockerClusterSpec> = [...failureDomainList, blankEndpoint];

export const conversions: Conversions<typeof traits> = {
  DockerCluster: conversion<Old.DockerCluster, New.DockerCluster>([
    at('spec', spec),
    status({ flags: { ready: 'provisioned' } }),
    at('status', failureDomainList),
  ]),
  DockerClusterTemplate: conversion<Old.DockerClusterTemplate, New.DockerClusterTemplate>([
    at('spec.template', [templateMetadata, at('spec', spec)]),
  ]),
};
