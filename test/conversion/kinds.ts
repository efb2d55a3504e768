import { KIND_VERSIONS } from '../support/arbitraries.js';

/** The kinds that have both versions. */
export const CONVERTIBLE = KIND_VERSIONS.filter(([, version]) => version === 'v1beta1').map(([kind]) => kind);
