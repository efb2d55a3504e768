import type { Path } from '../../json/path.js';
import { invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { labelVerdicts } from '../../kube/metadata-rules.js';
import { UNINITIALIZED_TAINT } from '../../kube/names.js';
import { type Decoded, placed } from '../admission.js';
import type { WithTaints } from './common.js';

type Holder = Decoded<WithTaints> | undefined;

const CONTROL_PLANE_TAINT = 'node-role.kubernetes.io/control-plane';
const RESERVED_TAINTS: readonly string[] = [
  UNINITIALIZED_TAINT,
  'node.cluster.x-k8s.io/outdated-revision',
  'node-role.kubernetes.io/master',
];
const RESERVED_PREFIXES: readonly string[] = ['node.kubernetes.io/', 'node.cloudprovider.kubernetes.io/'];

function isReserved(key: string): boolean {
  // Kubernetes leaves this one taint under its prefix for administrators to set.
  if (key === 'node.kubernetes.io/out-of-service') return false;
  return RESERVED_TAINTS.includes(key) || RESERVED_PREFIXES.some((prefix) => key.startsWith(prefix));
}

function keysOf(holder: Holder, at: Path): [key: string, at: Path][] {
  return placed(holder?.taints, ...at, 'taints').map(([{ key = '' }, taintAt]) => [key, [...taintAt, 'key']]);
}

/** The rules for the `taints` of the object at `at`. A key has the syntax of a label's. */
export function taintVerdicts(holder: Holder, at: Path): Verdict[] {
  return keysOf(holder, at).flatMap(([key, keyAt]) =>
    isReserved(key)
      ? invalid(keyAt, `is reserved by Kubernetes or Cluster API, got ${quote(key)}`)
      : labelVerdicts({ [key]: '' }, keyAt),
  );
}

export function workerTaintVerdicts(holder: Holder, at: Path): Verdict[] {
  const misplaced = keysOf(holder, at).filter(([key]) => key === CONTROL_PLANE_TAINT);
  return [
    ...taintVerdicts(holder, at),
    ...misplaced.map(([key, keyAt]) =>
      invalid(keyAt, `is only for the Machines of a control plane, got ${quote(key)}`),
    ),
  ];
}
