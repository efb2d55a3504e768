// Named imports of this package pass the type checker and then crash in native ESM.
import jsonPatch from 'fast-json-patch';
import { secondsToDuration } from '../kube/duration.js';
import { base64, utf8 } from '../json/encoding.js';
import { type Fields, getIn } from '../json/read.js';
import { setIn } from '../json/update.js';
import { MACHINE_SPEC, machineSpecOf } from '../kinds/machine-pool/spec.js';
import { splitApiVersion } from '../kube/versions.js';
import { defaultMachinePool, NODE_DELETION_TIMEOUT_SECONDS } from '../machine-pool/admission/default.js';
import { type Admission, type AdmissionReviewResponse, answerReview, type Decision } from './admission-review.js';
import { hubPoolOf } from './hub-pool.js';

/** The defaulted fields that have one place in both versions. */
const SHARED_PATHS: readonly (readonly string[])[] = [
  ['metadata', 'labels'],
  ['spec', 'replicas'],
  [...MACHINE_SPEC, 'version'],
];

/** Converting the result down instead would need reference versions, and would patch fields that have no default. */
function carryDefaultsDown(sent: Fields, before: unknown, after: unknown): Fields {
  const changed = SHARED_PATHS.filter((path) => getIn(after, path) !== getIn(before, path));
  const carried = changed.reduce((object, path) => setIn(object, path, getIn(after, path)), sent);
  if (machineSpecOf(after).deletion === machineSpecOf(before).deletion) return carried;
  const timeout = secondsToDuration(NODE_DELETION_TIMEOUT_SECONDS, 'nodeDeletionTimeout');
  return setIn(carried, [...MACHINE_SPEC, 'nodeDeletionTimeout'], timeout);
}

function mutate({ kind, object, old }: Admission): Decision {
  if (kind !== 'MachinePool') return {};
  const pool = hubPoolOf(object);
  const result = defaultMachinePool(pool, { old });
  if (!result.ok) return result;
  const isHub = splitApiVersion(object.apiVersion).version === 'v1beta2';
  const operations = jsonPatch.compare(object, isHub ? result.value : carryDefaultsDown(object, pool, result.value));
  return operations.length ? { patch: base64(utf8(JSON.stringify(operations))) } : {};
}

/**
 * Answers a mutating AdmissionReview of `admission.k8s.io/v1` with the defaults of `defaultMachinePool`, as a patch
 * against the object as it was sent, in either version. Other kinds and deletes are allowed. Never throws.
 */
export function handleMutatingReview(body: unknown): AdmissionReviewResponse {
  return answerReview(body, mutate);
}
