import { fieldsOf, getIn, isFields, textOf } from '../../json/read.js';
import type { ContractReference } from '../../kinds/machine/v1beta2.js';
import type { TemplateMetadata } from '../../kube/metadata.js';
import { metadataOf } from '../../kube/object.js';
import { splitApiVersion } from '../../kube/versions.js';
import { madeKindOf } from '../class/made-kind.js';
import type { RenderedObject } from '../rendering.js';
import type { Origin, Scope } from './draft.js';
import { CLONED_FROM_GROUP_KIND, CLONED_FROM_NAME, LAST_APPLIED } from './keys.js';
import { entriesOf, objectMetadata, ownedLabels, without } from './metadata.js';

export function referenceTo({ apiVersion, kind, metadata }: RenderedObject): ContractReference {
  return { apiGroup: splitApiVersion(apiVersion).group, kind, name: metadata.name };
}

/** The object that a template gives before any patch. A template that is missing gives one without a spec. */
export function fromTemplate(
  scope: Scope,
  { template: { reference, served }, form }: Origin,
  { name, metadata }: { name: string; metadata?: TemplateMetadata },
): RenderedObject {
  const body = fieldsOf(form === 'copy' ? served : getIn(served, ['spec', 'template']));
  const { labels, annotations } = metadataOf(body);
  const inherited = {
    labels,
    annotations: form === 'copy' ? without(entriesOf(annotations), LAST_APPLIED) : annotations,
  };
  const marks = {
    labels: ownedLabels(scope),
    annotations: {
      [CLONED_FROM_NAME]: reference.name,
      [CLONED_FROM_GROUP_KIND]: `${reference.kind}.${splitApiVersion(reference.apiVersion).group}`,
    },
  };
  return {
    apiVersion: textOf(body.apiVersion) ?? reference.apiVersion,
    kind: textOf(body.kind) ?? (form === 'copy' ? reference.kind : madeKindOf(reference.kind)),
    metadata: objectMetadata(scope, name, inherited, metadata, marks),
    ...(isFields(body.spec) && { spec: body.spec }),
  };
}
