// How the provider would keep serving an older version of its pool. ../webhook-server.ts runs these converters.
import { defineInfraMachinePool } from 'cluster-api-ts/contract';
import { keepFields, restoreFields, toV1Beta1Layout, toV1Beta2Layout } from 'cluster-api-ts/conversion';
import type { Converter } from 'cluster-api-ts/webhook';
import { api, poolFields } from './kind.js';

/** Install its CRDs in place of the pool's own, with the conversion webhook's address. */
export const AcmeMachinePoolInTwoVersions = defineInfraMachinePool({
  ...api,
  kind: 'AcmeMachinePool',
  spec: poolFields,
  olderVersions: [{ version: 'v1alpha1', contract: 'v1beta1', spec: { image: poolFields.image } }],
});

/** What v1alpha1 has no room for. */
const KEPT: readonly string[] = ['spec.spot', 'spec.machines', 'status.initialization'];
const TEMPLATE_KEPT: readonly string[] = ['spec.template.spec.spot', 'spec.template.spec.machines'];

/** What each version keeps in another place. */
const MOVED = { deprecated: ['failureReason', 'failureMessage'] };

export const converters: Record<string, Converter> = {
  [`AcmeMachinePool.${api.group}`]: (object, version) =>
    version === 'v1alpha1'
      ? toV1Beta1Layout(keepFields(object, KEPT), MOVED)
      : restoreFields(toV1Beta2Layout(object, MOVED), KEPT),
  [`AcmeMachinePoolTemplate.${api.group}`]: (object, version) =>
    version === 'v1alpha1' ? keepFields(object, TEMPLATE_KEPT) : restoreFields(object, TEMPLATE_KEPT),
};
