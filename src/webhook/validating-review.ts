import { storeOf } from '../admission/store.js';
import { validate } from '../admission/webhooks.js';
import { textOf } from '../json/read.js';
import type { Verdict } from '../json/remark.js';
import type { ObjectKey } from '../kinds/admission.js';
import { deletionVerdicts } from '../kinds/cluster-class/admission-clusters.js';
import { sizeVerdicts } from '../kinds/kubeadm-control-plane/admission.js';
import { desiredReplicasOf } from '../kinds/machine-pool/spec.js';
import { metadataOf, nameOf } from '../kube/object.js';
import {
  type Admission,
  type AdmissionReviewOptions,
  type AdmissionReviewResponse,
  answerReview,
  type Means,
  readAdmission,
} from './admission-review.js';

function keyOf(object: unknown): ObjectKey {
  return { name: nameOf(object), namespace: textOf(metadataOf(object).namespace) };
}

function verdictsOn(admission: Admission, means: Means): Verdict[] {
  const { operation, kind, object } = admission;
  if (operation === 'CREATE' || operation === 'UPDATE') return validate(...readAdmission(admission, means));
  const store = storeOf(means.objects);
  if (operation === 'SCALE') {
    // A Scale leaves out a size of 0.
    return sizeVerdicts(desiredReplicasOf(object) ?? 0, store.find('KubeadmControlPlane', keyOf(object))?.spec);
  }
  return kind === 'ClusterClass' ? deletionVerdicts({ metadata: keyOf(object) }, store) : [];
}

export function answerValidatingReview(body: unknown, means: Means): AdmissionReviewResponse {
  return answerReview(body, (admission) => ({ verdicts: verdictsOn(admission, means) }));
}

/**
 * Answers a validating AdmissionReview as the function in `cluster-api-ts/webhook` does, but for the `pattern` of a
 * class's variable: the package root loads no engine for those, and leaves them unchecked with a warning. Never throws.
 *
 * @example
 * response.end(JSON.stringify(handleValidatingReview(JSON.parse(body))));
 */
export function handleValidatingReview(body: unknown, options?: AdmissionReviewOptions): AdmissionReviewResponse {
  return answerValidatingReview(body, { objects: options?.objects });
}
