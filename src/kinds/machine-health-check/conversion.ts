import { duration, templateReference } from '../../rules/codecs.js';
import { type Conversions, conversion } from '../../rules/conversion.js';
import { keepZero, move, omitEmpty } from '../../rules/fields.js';
import type { Rules } from '../../rules/rule.js';
import { at, moveEach } from '../../rules/scopes.js';
import { status } from '../../rules/status.js';
import { emptyStatus } from '../machine/conversion.js';
import type { traits } from './traits.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const timeout: Rules<Old.UnhealthyNodeCondition, New.UnhealthyNodeCondition> = [
  move('timeout', 'timeoutSeconds', duration),
];

/** A MachineHealthCheck's spec, and the health checks of a topology and a class. */
export const healthCheck: Rules<Old.HealthCheck, New.HealthCheck> = [
  move('nodeStartupTimeout', 'checks.nodeStartupTimeoutSeconds', duration),
  moveEach('unhealthyConditions', 'checks.unhealthyNodeConditions', timeout),
  moveEach('unhealthyMachineConditions', 'checks.unhealthyMachineConditions', timeout),
  move('maxUnhealthy', 'remediation.triggerIf.unhealthyLessThanOrEqualTo'),
  move('unhealthyRange', 'remediation.triggerIf.unhealthyInRange'),
  move('remediationTemplate', 'remediation.templateRef', templateReference),
  omitEmpty('checks', 'checks.unhealthyNodeConditions', 'checks.unhealthyMachineConditions'),
];

export const conversions: Conversions<typeof traits> = {
  MachineHealthCheck: conversion<Old.MachineHealthCheck, New.MachineHealthCheck>([
    at('spec', healthCheck),
    status(),
    at('status', [keepZero('expectedMachines', 0), keepZero('currentHealthy', 0), keepZero('remediationsAllowed', 0)]),
    emptyStatus,
  ]),
};
