// The variables and Go templates of a class are checked in src/admission, which has the means to.
import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { metadataVerdicts } from '../../kube/metadata-rules.js';
import { isLaterVersion, readVersion, type SemanticVersion } from '../../kube/semver.js';
import { type Decoded, placed, type Webhooks } from '../admission.js';
import { WORKER_LISTS } from '../cluster/admission-parts.js';
import { taintVerdicts } from '../machine/admission-taints.js';
import { strategyVerdicts } from '../machine-deployment/admission.js';
import { hasHealthCheck, healthCheckVerdicts } from '../machine-health-check/admission.js';
import { inUseVerdicts } from './admission-clusters.js';
import { patchVerdicts } from './admission-patches.js';
import { compatibilityVerdicts, templateVerdicts, workerClassesOf } from './admission-templates.js';
import type { ClusterClass } from './v1beta2.js';

type Class = Decoded<ClusterClass>;

const CONTROL_PLANE: Path = ['spec', 'controlPlane'];

function* controlPlaneVerdicts({ spec }: Class): Iterable<Verdict> {
  const { metadata, healthCheck, machineInfrastructure } = spec?.controlPlane ?? {};
  yield* metadataVerdicts(metadata, [...CONTROL_PLANE, 'metadata']);
  yield* taintVerdicts(spec?.controlPlane, CONTROL_PLANE);
  yield* healthCheckVerdicts(healthCheck, [...CONTROL_PLANE, 'healthCheck']);
  if (hasHealthCheck(healthCheck) && isEmpty(machineInfrastructure?.templateRef)) {
    yield forbidden(
      [...CONTROL_PLANE, 'healthCheck'],
      'needs machineInfrastructure, or there are no Machines to check',
    );
  }
}

function* workerVerdicts(clusterClass: Class): Iterable<Verdict> {
  for (const [workers, at] of WORKER_LISTS.flatMap((list) => workerClassesOf(clusterClass, list))) {
    yield* metadataVerdicts(workers.metadata, [...at, 'metadata']);
    yield* taintVerdicts(workers, at);
  }
  const deployments = clusterClass.spec?.workers?.machineDeployments;
  for (const [{ rollout, healthCheck }, at] of placed(deployments, 'spec', 'workers', 'machineDeployments')) {
    yield* strategyVerdicts(rollout?.strategy, [...at, 'rollout', 'strategy']);
    yield* healthCheckVerdicts(healthCheck, [...at, 'healthCheck']);
  }
}

/** An upgrade steps through these versions, so they must rise and leave out no minor version. */
function* versionListVerdicts({ spec }: Class): Iterable<Verdict> {
  let previous: { text: string; version: SemanticVersion } | undefined;
  for (const [text, at] of placed(spec?.kubernetesVersions, 'spec', 'kubernetesVersions')) {
    const version = readVersion(text);
    if (!version) yield invalid(at, `must be a semantic version, such as v1.34.1, got ${quote(text)}`);
    if (version && previous) {
      const step = Number(version.numbers[1]) - Number(previous.version.numbers[1]);
      const neighbours = `${quote(previous.text)}, got ${quote(text)}`;
      if (!isLaterVersion(version, previous.version)) yield invalid(at, `must be later than ${neighbours}`);
      else if (step !== 0 && step !== 1) yield invalid(at, `must be at most one minor version after ${neighbours}`);
    }
    previous = version && { text, version };
  }
}

export const clusterClass: Webhooks<ClusterClass> = {
  *validate({ object, old, store }) {
    yield* templateVerdicts(object);
    yield* controlPlaneVerdicts(object);
    yield* workerVerdicts(object);
    yield* versionListVerdicts(object);
    yield* patchVerdicts(object);
    if (!old) return;
    yield* compatibilityVerdicts(object, old);
    yield* inUseVerdicts(object, old, store);
  },
};
