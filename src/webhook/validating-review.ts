import { nanosecondsOf } from '../kube/duration.js';
import { canonicalJson } from '../json/canonical-json.js';
import { type Issue, underPath } from '../json/errors.js';
import { isText } from '../json/read.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { Annotation } from '../kube/names.js';
import { annotationOf } from '../kube/object.js';
import { validateMachinePool } from '../machine-pool/admission/validate.js';
import { type Admission, type AdmissionReviewResponse, answerReview, type Decision } from './admission-review.js';
import { hubPoolOf } from './hub-pool.js';

const PATH = 'spec.template.spec';

/** A Go client that writes back what it read drops `false`, and spells `3m` as `3m0s`. Neither is a change. */
function meaningOf(template: unknown): string {
  const spec = machineSpecOf(template);
  const given = spec.bootstrapTimeout;
  const bootstrapTimeout = (isText(given) ? nanosecondsOf(given) : undefined) ?? given;
  return underPath(PATH, () => canonicalJson({ ...spec, bootstrapTimeout }, (_, value) => value === false));
}

function templateIssues({ object, old, isDryRun }: Admission): Issue[] {
  // The ClusterClass controller uses a dry run to find out whether it needs a new template.
  const isTopologyDryRun = isDryRun && annotationOf(object, Annotation.TopologyDryRun) !== undefined;
  if (!old || isTopologyDryRun || meaningOf(object) === meaningOf(old)) return [];
  return [{ path: PATH, code: 'Invalid', message: 'is immutable; create a new DockerMachineTemplate instead' }];
}

function validate(admission: Admission): Decision {
  const { kind, object, old } = admission;
  if (kind === 'MachinePool') return { issues: validateMachinePool(hubPoolOf(object), { old }) };
  return kind === 'DockerMachineTemplate' ? { issues: templateIssues(admission) } : {};
}

/**
 * Answers a validating AdmissionReview of `admission.k8s.io/v1`, in either version: a MachinePool must pass
 * `validateMachinePool`, and a DockerMachineTemplate's `spec.template.spec` cannot change. Other kinds and deletes are
 * allowed. Never throws.
 */
export function handleValidatingReview(body: unknown): AdmissionReviewResponse {
  return answerReview(body, validate);
}
