import { formatPath } from '../../json/errors.js';
import { type Path, startsWith } from '../../json/path.js';
import { isOneOf, ownValue } from '../../json/read.js';
import { invalid, issue, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { annotationOf, nameOf } from '../../kube/object.js';
import { isEmptySelector, selectorVerdicts, selects } from '../../kube/selectors.js';
import { type Decoded, type Default, placed, type Request, set, type Webhooks } from '../admission.js';
import {
  countOrPercentVerdicts,
  labelNameVerdicts,
  TEMPLATE_METADATA,
  TEMPLATE_SPEC,
  templateMetadataVerdicts,
  versionDefaults,
  versionVerdicts,
} from '../admission-values.js';
import { bootstrapVerdicts, clusterLabelDefaults } from '../machine/admission.js';
import { groupClusterVerdicts, replicaDefaults } from '../machine/admission-groups.js';
import { workerTaintVerdicts } from '../machine/admission-taints.js';
import { machinePoolLabelValue } from '../machine-pool/label-value.js';
import type { MachineDeployment, MachineDeploymentStrategy, MachineSet } from './v1beta2.js';

type Group = Pick<MachineSet, 'spec'>;
type Strategy = Decoded<MachineDeploymentStrategy> | undefined;

const SELECTOR: Path = ['spec', 'selector'];
const SELECTED_LABELS: Path = [...SELECTOR, 'matchLabels'];
const TEMPLATE_LABELS: Path = [...TEMPLATE_METADATA, 'labels'];
const STRATEGY: Path = ['spec', 'rollout', 'strategy'];

const SKIP_PREFLIGHT_CHECKS = 'machineset.cluster.x-k8s.io/skip-preflight-checks';
const PREFLIGHT_CHECKS: readonly string[] = [
  'All',
  'ControlPlaneIsStable',
  'ControlPlaneVersionSkew',
  'KubeadmVersionSkew',
  'KubernetesVersionSkew',
];

/** A group with no selector selects its Machines by a label that holds its name. */
function* groupDefaults({ object, old }: Request<Group>, label: string, name: string): Iterable<Default | Verdict> {
  yield* clusterLabelDefaults(object);
  yield* replicaDefaults(object, old);
  yield* versionDefaults(object.spec?.template?.spec?.version, [...TEMPLATE_SPEC, 'version']);
  if (!isEmptySelector(object.spec?.selector)) return;
  yield set([...SELECTED_LABELS, label], name);
  yield set([...TEMPLATE_LABELS, label], name);
}

function* strategyDefaults(strategy: Strategy): Iterable<Default> {
  if (strategy?.type === 'OnDelete') return;
  if (!strategy?.type) yield set([...STRATEGY, 'type'], 'RollingUpdate');
  const { maxSurge, maxUnavailable } = strategy?.rollingUpdate ?? {};
  if (maxSurge === undefined) yield set([...STRATEGY, 'rollingUpdate', 'maxSurge'], 1);
  if (maxUnavailable === undefined) yield set([...STRATEGY, 'rollingUpdate', 'maxUnavailable'], 0);
}

/** The rules for a MachineDeployment's strategy, which a topology and a class can have too. */
export function* strategyVerdicts(strategy: Strategy, strategyAt: Path): Iterable<Verdict> {
  if (!strategy?.rollingUpdate) return;
  const { maxSurge, maxUnavailable } = strategy.rollingUpdate;
  const at = [...strategyAt, 'rollingUpdate'];
  yield* countOrPercentVerdicts(maxSurge, [...at, 'maxSurge']);
  yield* countOrPercentVerdicts(maxUnavailable, [...at, 'maxUnavailable']);
  if (maxSurge === 0 && maxUnavailable === 0) yield invalid(at, 'cannot have 0 for both maxSurge and maxUnavailable');
}

function* selectionVerdicts({ spec }: Decoded<Group>): Iterable<Verdict> {
  const faults = [...selectorVerdicts(spec?.selector, SELECTOR)];
  yield* faults;
  const { matchLabels = {}, matchExpressions } = spec?.selector ?? {};
  const labels = spec?.template?.metadata?.labels ?? {};
  for (const [key, value] of Object.entries(matchLabels)) {
    const found = ownValue(labels, key);
    if (found === value) continue;
    const message = `must have ${quote(value)} at ${quote(key)} to match spec.selector, got ${quote(found)}`;
    yield invalid(TEMPLATE_LABELS, message, [...TEMPLATE_LABELS, key], [...SELECTED_LABELS, key]);
  }
  for (const [expression, at] of placed(matchExpressions, ...SELECTOR, 'matchExpressions')) {
    const isBroken = faults.some((fault) => startsWith(fault.at, at));
    if (isBroken || selects({ matchExpressions: [expression] }, labels)) continue;
    yield invalid(TEMPLATE_LABELS, `must match ${formatPath(at)}`, [...TEMPLATE_LABELS, expression.key ?? ''], at);
  }
}

function preflightVerdicts(group: unknown): Verdict[] {
  const skipped = annotationOf(group, SKIP_PREFLIGHT_CHECKS);
  const unknown = skipped ? skipped.split(',').find((name) => !isOneOf(PREFLIGHT_CHECKS, name.trim())) : undefined;
  if (unknown === undefined) return [];
  const message = `must list only ${PREFLIGHT_CHECKS.join(', ')}, got ${quote(unknown)}`;
  return [issue('NotSupported', ['metadata', 'annotations', SKIP_PREFLIGHT_CHECKS], message)];
}

function groupVerdicts({ object, old }: Request<Group>): Verdict[] {
  const machineSpec = object.spec?.template?.spec;
  return [
    ...groupClusterVerdicts(object, old),
    ...bootstrapVerdicts(machineSpec, TEMPLATE_SPEC),
    ...versionVerdicts(machineSpec?.version, [...TEMPLATE_SPEC, 'version']),
    ...workerTaintVerdicts(machineSpec, TEMPLATE_SPEC),
    ...selectionVerdicts(object),
    ...templateMetadataVerdicts(object),
    ...preflightVerdicts(object),
  ];
}

export const machineDeployment: Webhooks<MachineDeployment> = {
  *defaults(request) {
    const { object } = request;
    if (!object.spec?.template) return;
    yield* groupDefaults(request, 'cluster.x-k8s.io/deployment-name', nameOf(object));
    yield* clusterLabelDefaults(object, SELECTED_LABELS);
    yield* clusterLabelDefaults(object, TEMPLATE_LABELS);
    yield* strategyDefaults(object.spec.rollout?.strategy);
  },
  *validate(request) {
    const { spec } = request.object;
    yield* labelNameVerdicts(request.object);
    yield* groupVerdicts(request);
    yield* strategyVerdicts(spec?.rollout?.strategy, STRATEGY);
    yield* countOrPercentVerdicts(spec?.remediation?.maxInFlight, ['spec', 'remediation', 'maxInFlight']);
  },
};

export const machineSet: Webhooks<MachineSet> = {
  defaults(request) {
    // A long name is hashed for its label, in the same way as a pool's.
    const name = machinePoolLabelValue(nameOf(request.object));
    return request.object.spec?.template ? groupDefaults(request, 'cluster.x-k8s.io/set-name', name) : [];
  },
  validate: groupVerdicts,
};
