import { isEmpty } from '../../json/read.js';
import { CORE_V1BETA2 } from '../../kinds/machine/constants.js';
import type { HealthCheck } from '../../kinds/machine-health-check/v1beta2.js';
import type { RenderedObject } from '../rendering.js';
import type { Scope } from './draft.js';
import { OWNED } from './keys.js';
import { compact, objectMetadata } from './metadata.js';

interface Target {
  name: string;
  /** Selects its Machines. */
  labels: Record<string, string>;
  inClass: HealthCheck | undefined;
  inCluster: (HealthCheck & { enabled?: boolean }) | undefined;
}

function isDefined(settings: HealthCheck | undefined): settings is HealthCheck {
  return !isEmpty(settings?.checks) || !isEmpty(settings?.remediation);
}

/** The Cluster's settings replace the class's as a whole, even if all they have is `maxInFlight`. */
export function healthCheckOf(scope: Scope, { name, labels, inClass, inCluster }: Target): RenderedObject | undefined {
  const settings = [inCluster, inClass].find(isDefined);
  if (!settings || inCluster?.enabled === false) return undefined;
  const { triggerIf, templateRef } = settings.remediation ?? {};
  return {
    apiVersion: CORE_V1BETA2,
    kind: 'MachineHealthCheck',
    metadata: objectMetadata(scope, name, { labels: { [OWNED]: '' } }),
    spec: compact({
      clusterName: scope.name,
      selector: { matchLabels: { [OWNED]: '', ...labels } },
      checks: settings.checks,
      remediation: { triggerIf, templateRef },
    }),
  };
}
