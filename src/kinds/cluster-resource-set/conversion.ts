import { type Conversion, conversion } from '../../rules/conversion.js';
import { status } from '../../rules/status.js';
import { emptyStatus } from '../machine/conversion.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

export const clusterResourceSet: Conversion = conversion<Old.ClusterResourceSet, New.ClusterResourceSet>([
  status(),
  emptyStatus,
]);

/** Both versions have the same fields. */
export const clusterResourceSetBinding: Conversion = conversion<
  Old.ClusterResourceSetBinding,
  New.ClusterResourceSetBinding
>([]);
