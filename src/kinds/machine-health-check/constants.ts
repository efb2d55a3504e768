/** Types of Kubernetes-style conditions on a MachineHealthCheck. */
export const MachineHealthCheckConditionType = {
  RemediationAllowed: 'RemediationAllowed',
  Paused: 'Paused',
} as const;

/** Reasons of Kubernetes-style conditions on a MachineHealthCheck. */
export const MachineHealthCheckConditionReason = {
  RemediationAllowed: 'RemediationAllowed',
  TooManyUnhealthy: 'TooManyUnhealthy',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
} as const;

/** Types of legacy conditions on a MachineHealthCheck. */
export const MachineHealthCheckLegacyConditionType = {
  RemediationAllowed: 'RemediationAllowed',
  ExternalRemediationTemplateAvailable: 'ExternalRemediationTemplateAvailable',
  ExternalRemediationRequestAvailable: 'ExternalRemediationRequestAvailable',
} as const;

/** Reasons of legacy conditions on a MachineHealthCheck. */
export const MachineHealthCheckLegacyConditionReason = {
  TooManyUnhealthy: 'TooManyUnhealthy',
  ExternalRemediationTemplateNotFound: 'ExternalRemediationTemplateNotFound',
  ExternalRemediationRequestCreationFailed: 'ExternalRemediationRequestCreationFailed',
} as const;
