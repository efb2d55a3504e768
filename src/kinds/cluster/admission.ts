import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { isCidr } from '../../kube/addresses.js';
import { metadataVerdicts } from '../../kube/metadata-rules.js';
import { annotationOf } from '../../kube/object.js';
import { type Decoded, placed, type Request, type Webhooks } from '../admission.js';
import { integerOf, labelNameVerdicts, versionDefaults, versionVerdicts } from '../admission-values.js';
import { taintVerdicts } from '../machine/admission-taints.js';
import { strategyVerdicts } from '../machine-deployment/admission.js';
import { healthCheckVerdicts } from '../machine-health-check/admission.js';
import { autoscalerAnnotationOf, classVerdicts } from './admission-class.js';
import { deploymentsOf, partsOf, TOPOLOGY, VERSION } from './admission-parts.js';
import { topologyUpdateVerdicts } from './admission-update.js';
import type { Cluster } from './v1beta2.js';

/** A Cluster needs one of these, and can never lose any. */
const FOUNDATIONS = ['infrastructureRef', 'controlPlaneRef', 'topology'] as const;

const UPGRADE_CONCURRENCY = 'topology.cluster.x-k8s.io/upgrade-concurrency';

function* foundationVerdicts({ object, old }: Request<Cluster>): Iterable<Verdict> {
  const missing = FOUNDATIONS.filter((field) => isEmpty(object.spec?.[field]));
  if (missing.length === FOUNDATIONS.length) yield required(['spec'], `needs ${FOUNDATIONS.join(' or ')}`);
  for (const field of missing) if (!isEmpty(old?.spec?.[field])) yield forbidden(['spec', field], 'cannot be removed');
}

function* networkVerdicts({ spec }: Decoded<Cluster>): Iterable<Verdict> {
  for (const network of ['pods', 'services'] as const) {
    const blocksAt: Path = ['spec', 'clusterNetwork', network, 'cidrBlocks'];
    for (const [block, at] of placed(spec?.clusterNetwork?.[network]?.cidrBlocks, ...blocksAt)) {
      if (!isCidr(block)) yield invalid(at, `must be a range such as 10.0.0.0/16 or fd00::/64, got ${quote(block)}`);
    }
  }
}

/** The rules for a topology that need no class. */
function* topologyVerdicts(cluster: Decoded<Cluster>): Iterable<Verdict> {
  const topology = cluster.spec?.topology;
  yield* versionVerdicts(topology?.version, VERSION);
  for (const [part, at] of partsOf(cluster)) {
    yield* metadataVerdicts(part.metadata, [...at, 'metadata']);
    yield* taintVerdicts(part, at);
  }
  yield* healthCheckVerdicts(topology?.controlPlane?.healthCheck, [...TOPOLOGY, 'controlPlane', 'healthCheck']);
  for (const [deployment, at] of deploymentsOf(cluster)) {
    yield* strategyVerdicts(deployment.rollout?.strategy, [...at, 'rollout', 'strategy']);
    yield* healthCheckVerdicts(deployment.healthCheck, [...at, 'healthCheck']);
    const annotation = deployment.replicas !== undefined && autoscalerAnnotationOf(deployment);
    if (annotation) yield invalid([...at, 'replicas'], `cannot be set beside the annotation ${annotation}`);
  }
  const concurrency = annotationOf(cluster, UPGRADE_CONCURRENCY);
  if (concurrency !== undefined && (integerOf(concurrency) ?? 0) < 1) {
    const message = `must be an integer of at least 1, got ${quote(concurrency)}`;
    yield invalid(['metadata', 'annotations', UPGRADE_CONCURRENCY], message);
  }
}

export const cluster: Webhooks<Cluster> = {
  defaults: ({ object }) => versionDefaults(object.spec?.topology?.version, VERSION),
  *validate(request) {
    const { object, old, store } = request;
    yield* labelNameVerdicts(object);
    yield* foundationVerdicts(request);
    yield* networkVerdicts(object);
    if (isEmpty(object.spec?.topology)) return;
    yield* topologyVerdicts(object);
    yield* classVerdicts(request);
    if (old) yield* topologyUpdateVerdicts(object, old, store);
  },
};
