import type { Path } from '../../json/path.js';
import { invalid, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { Label } from '../../kube/names.js';
import { isEmptySelector, selectorVerdicts } from '../../kube/selectors.js';
import { type Decoded, set, type Webhooks } from '../admission.js';
import { countOrPercentVerdicts } from '../admission-values.js';
import { CLUSTER_NAME, clusterChangeVerdicts, clusterLabelDefaults } from '../machine/admission.js';
import type { WorkerHealthCheck } from '../machine-deployment/v1beta2.js';
import type { MachineHealthCheck } from './v1beta2.js';

type Settings = Decoded<WorkerHealthCheck> | undefined;

const SELECTOR: Path = ['spec', 'selector'];
const STARTUP_TIMEOUT: Path = ['checks', 'nodeStartupTimeoutSeconds'];
const DEFAULT_STARTUP_SECONDS = 600;
const MIN_STARTUP_SECONDS = 30;

/** Whether the `healthCheck` of a topology or a class says what to check or do. `enabled` alone does not. */
export function hasHealthCheck(settings: Settings): boolean {
  return settings?.checks !== undefined || settings?.remediation !== undefined;
}

/** The rules for a MachineHealthCheck's spec, and for the `healthCheck` of a topology or a class. */
export function* healthCheckVerdicts(settings: Settings, at: Path): Iterable<Verdict> {
  const seconds = settings?.checks?.nodeStartupTimeoutSeconds;
  if (seconds && seconds < MIN_STARTUP_SECONDS) {
    const message = `must be at least ${MIN_STARTUP_SECONDS} seconds, or 0 for no limit, got ${seconds}`;
    yield invalid([...at, ...STARTUP_TIMEOUT], message);
  }
  if (!settings?.remediation) return;
  const { triggerIf, maxInFlight } = settings.remediation;
  const limitAt = [...at, 'remediation', 'triggerIf', 'unhealthyLessThanOrEqualTo'];
  yield* countOrPercentVerdicts(triggerIf?.unhealthyLessThanOrEqualTo, limitAt);
  yield* countOrPercentVerdicts(maxInFlight, [...at, 'remediation', 'maxInFlight']);
}

export const machineHealthCheck: Webhooks<MachineHealthCheck> = {
  *defaults({ object }) {
    yield* clusterLabelDefaults(object);
    if (!object.spec || object.spec.checks?.nodeStartupTimeoutSeconds !== undefined) return;
    yield set(['spec', ...STARTUP_TIMEOUT], DEFAULT_STARTUP_SECONDS);
  },
  *validate({ object, old }) {
    const { selector, clusterName } = object.spec ?? {};
    yield* clusterChangeVerdicts(object, old);
    yield* selectorVerdicts(selector, SELECTOR);
    if (isEmptySelector(selector)) yield required(SELECTOR, 'needs matchLabels or matchExpressions');
    const selected = selector?.matchLabels?.[Label.ClusterName] ?? clusterName;
    if (selected !== clusterName) {
      const message = `must equal spec.clusterName, which is ${quote(clusterName)}, got ${quote(selected)}`;
      yield invalid([...SELECTOR, 'matchLabels', Label.ClusterName], message, CLUSTER_NAME);
    }
    yield* healthCheckVerdicts(object.spec, ['spec']);
  },
};
