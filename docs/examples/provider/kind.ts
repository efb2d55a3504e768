// A provider's own kind, in two versions.
import {
  type Converter,
  defineInfraMachinePool,
  keepFields,
  restoreFields,
  toV1Beta1Layout,
  toV1Beta2Layout,
} from 'cluster-api-ts';
import * as z from 'zod';

const image = z.string().min(1).describe('The disk image that instances boot from.');

export const AcmeMachinePool = defineInfraMachinePool({
  group: 'infrastructure.cluster.x-k8s.io',
  kind: 'AcmeMachinePool',
  version: 'v1alpha2',
  spec: { image, spot: z.boolean().optional().describe('Whether the cloud may take instances back.') },
  olderVersions: [{ version: 'v1alpha1', contract: 'v1beta1', spec: { image } }],
});

export type AcmeMachinePool = z.infer<typeof AcmeMachinePool.schema>;

/** What v1alpha1 has no room for. */
const KEPT: readonly string[] = ['spec.spot', 'status.initialization.provisioned'];
const TEMPLATE_KEPT: readonly string[] = ['spec.template.spec.spot'];

export const converters: Record<string, Converter> = {
  'AcmeMachinePool.infrastructure.cluster.x-k8s.io': (object, version) =>
    version === 'v1alpha1' ? toV1Beta1Layout(keepFields(object, KEPT)) : restoreFields(toV1Beta2Layout(object), KEPT),
  'AcmeMachinePoolTemplate.infrastructure.cluster.x-k8s.io': (object, version) =>
    version === 'v1alpha1' ? keepFields(object, TEMPLATE_KEPT) : restoreFields(object, TEMPLATE_KEPT),
};
