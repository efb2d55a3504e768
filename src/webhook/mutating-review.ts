// Named imports of this package pass the type checker and then crash in native ESM.
import jsonPatch from 'fast-json-patch';
import { base64, utf8 } from '../json/encoding.js';
import { type Fields, getIn } from '../json/read.js';
import { setIn } from '../json/update.js';
import { MACHINE_SPEC } from '../kinds/machine-pool/spec.js';
import { secondsToDuration } from '../kube/duration.js';
import { splitApiVersion } from '../kube/versions.js';
import { defaultMachinePool } from '../machine-pool/admission/default.js';
import { defaultMachine } from '../machine-pool/admission/machine.js';
import { NODE_DELETION_TIMEOUT_SECONDS } from '../machine-pool/admission/machine-spec.js';
import { type Admission, type AdmissionReviewResponse, answerReview, type Decision } from './admission-review.js';
import { machineInV1Beta2, poolInV1Beta2 } from './in-v1beta2.js';

/** An object in v1beta2, before and after it got its defaults. */
interface Defaulting {
  before: object;
  after: object;
  /** Where its machine spec is. */
  specPath: readonly string[];
}

/** Converting the result down instead would need reference versions, and would patch fields that have no default. */
function withDefaultsInV1Beta1(sent: Fields, { before, after, specPath }: Defaulting): Fields {
  const isChanged = (path: readonly string[]): boolean => getIn(after, path) !== getIn(before, path);
  const sharedPaths = [
    ['metadata', 'labels'],
    ['spec', 'replicas'],
    [...specPath, 'version'],
  ];
  const carried = sharedPaths.filter(isChanged).reduce((object, path) => setIn(object, path, getIn(after, path)), sent);
  if (!isChanged([...specPath, 'deletion'])) return carried;
  const timeout = secondsToDuration(NODE_DELETION_TIMEOUT_SECONDS, 'nodeDeletionTimeout');
  return setIn(carried, [...specPath, 'nodeDeletionTimeout'], timeout);
}

function patchFor(sent: Fields, defaulting: Defaulting): Decision {
  const isV1Beta2 = splitApiVersion(sent.apiVersion).version === 'v1beta2';
  const operations = jsonPatch.compare(sent, isV1Beta2 ? defaulting.after : withDefaultsInV1Beta1(sent, defaulting));
  return operations.length ? { patch: base64(utf8(JSON.stringify(operations))) } : {};
}

function mutate({ kind, object, old }: Admission): Decision {
  if (kind === 'Machine') {
    const before = machineInV1Beta2(object);
    return patchFor(object, { before, after: defaultMachine(before), specPath: ['spec'] });
  }
  if (kind !== 'MachinePool') return {};
  const before = poolInV1Beta2(object);
  const result = defaultMachinePool(before, { old });
  return result.ok ? patchFor(object, { before, after: result.value, specPath: MACHINE_SPEC }) : result;
}

/**
 * Answers a mutating AdmissionReview of `admission.k8s.io/v1` with the defaults of a MachinePool or a Machine, as a
 * patch against the object as it was sent, in either version. Other kinds and deletes are allowed. Never throws.
 *
 * @example
 * response.end(JSON.stringify(handleMutatingReview(JSON.parse(body))));
 */
export function handleMutatingReview(body: unknown): AdmissionReviewResponse {
  return answerReview(body, mutate);
}
