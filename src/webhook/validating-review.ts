import type { Issue } from '../json/errors.js';
import type { Kind } from '../kinds/table.js';
import { validateMachine } from '../machine-pool/admission/machine.js';
import { validateMachinePool } from '../machine-pool/admission/validate.js';
import { type Admission, type AdmissionReviewResponse, answerReview } from './admission-review.js';
import { dockerMachineIssues, dockerMachineTemplateIssues } from './docker-rules.js';
import { machineInV1Beta2, poolInV1Beta2 } from './in-v1beta2.js';

const VALIDATORS: Partial<Record<Kind, (admission: Admission) => Issue[]>> = {
  MachinePool: ({ object, old }) => validateMachinePool(poolInV1Beta2(object), { old }),
  Machine: ({ object, old }) => validateMachine(machineInV1Beta2(object), old),
  DockerMachine: dockerMachineIssues,
  DockerMachineTemplate: dockerMachineTemplateIssues,
};

/**
 * Answers a validating AdmissionReview of `admission.k8s.io/v1` for a MachinePool, Machine, DockerMachine or
 * DockerMachineTemplate, in either version. A refusal names each field at fault. Other kinds and deletes are allowed.
 * Never throws.
 *
 * @example
 * response.end(JSON.stringify(handleValidatingReview(JSON.parse(body))));
 */
export function handleValidatingReview(body: unknown): AdmissionReviewResponse {
  return answerReview(body, (admission) => ({ issues: VALIDATORS[admission.kind]?.(admission) }));
}
