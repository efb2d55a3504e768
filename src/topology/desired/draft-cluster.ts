import { fieldsOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { CORE_V1BETA2 } from '../../kinds/machine/constants.js';
import type { RenderedObject } from '../rendering.js';
import { draftControlPlane } from './control-plane.js';
import type { Draft, Origin, Scope } from './draft.js';
import { fromTemplate, referenceTo } from './from-template.js';
import { UPGRADE_STEP } from './keys.js';
import { objectMetadata, ownedLabels, without } from './metadata.js';
import { nameFrom } from './names.js';
import { draftWorkers } from './workers.js';

function draftInfrastructure(scope: Scope): Draft {
  const inClass = scope.blueprint.clusterClass.spec.infrastructure;
  const origin: Origin = { template: scope.blueprint.templateOf(inClass), form: 'instance' };
  const name =
    scope.cluster.spec.infrastructureRef?.name ?? nameFrom(scope, inClass.naming, { at: ['infrastructure'] });
  return { role: 'infrastructure', object: fromTemplate(scope, origin, { name }), origin };
}

function linkedCluster(scope: Scope, infrastructure: RenderedObject, controlPlane: RenderedObject): RenderedObject {
  const { metadata, spec } = scope.cluster;
  const own = { labels: metadata.labels, annotations: without(metadata.annotations, UPGRADE_STEP) };
  return {
    apiVersion: CORE_V1BETA2,
    kind: 'Cluster',
    metadata: objectMetadata(scope, scope.name, own, { labels: ownedLabels(scope) }),
    spec: withFields(fieldsOf(spec), {
      infrastructureRef: referenceTo(infrastructure),
      controlPlaneRef: referenceTo(controlPlane),
    }),
  };
}

/** Every object of a Cluster before patches, the Cluster first. */
export function draftCluster(scope: Scope): [Draft, ...Draft[]] {
  const infrastructure = draftInfrastructure(scope);
  const controlPlane = draftControlPlane(scope);
  const object = linkedCluster(scope, infrastructure.object, controlPlane[0].object);
  return [{ role: 'cluster', object }, infrastructure, ...controlPlane, ...draftWorkers(scope)];
}
