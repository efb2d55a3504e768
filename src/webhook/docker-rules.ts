// These rules read fields that have the same place in both versions, so nothing is converted.
import { canonicalJson } from '../json/canonical-json.js';
import { type Issue, underPath } from '../json/errors.js';
import { isText } from '../json/read.js';
import { quote } from '../json/text.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { nanosecondsOf } from '../kube/duration.js';
import { Annotation } from '../kube/names.js';
import { annotationOf, specOf } from '../kube/object.js';
import { templateMetadataIssues } from '../machine-pool/admission/validate.js';
import type { Admission } from './admission-review.js';

const TEMPLATE_SPEC = 'spec.template.spec';

export function dockerMachineIssues({ object, old }: Admission): Issue[] {
  // A Go client leaves an empty image out, which is no change.
  const [image, oldImage] = [object, old].map((machine) => specOf(machine).customImage ?? '');
  if (!old || image === oldImage) return [];
  return [{ path: 'spec.customImage', code: 'Forbidden', message: `cannot change from ${quote(oldImage)}` }];
}

/** A Go client that writes back what it read drops `false`, and spells `3m` as `3m0s`. Neither is a change. */
function meaningOf(template: unknown): string {
  const spec = machineSpecOf(template);
  const given = spec.bootstrapTimeout;
  const bootstrapTimeout = (isText(given) ? nanosecondsOf(given) : undefined) ?? given;
  return underPath(TEMPLATE_SPEC, () => canonicalJson({ ...spec, bootstrapTimeout }, (_, value) => value === false));
}

function templateChangeIssues({ object, old, isDryRun }: Admission): Issue[] {
  // The ClusterClass controller uses a dry run to find out whether it needs a new template.
  const isTopologyDryRun = isDryRun && annotationOf(object, Annotation.TopologyDryRun) !== undefined;
  if (!old || isTopologyDryRun || meaningOf(object) === meaningOf(old)) return [];
  return [
    { path: TEMPLATE_SPEC, code: 'Invalid', message: 'is immutable; create a new DockerMachineTemplate instead' },
  ];
}

export function dockerMachineTemplateIssues(admission: Admission): Issue[] {
  return [...templateChangeIssues(admission), ...templateMetadataIssues(admission.object)];
}
