export { ClusterApiError } from '../json/errors.js';
export { checkManifests } from './check/check-manifests.js';
export { migrateManifests } from './migrate-manifests.js';
export { compareManifests, type ManifestChange, type ManifestComparison } from './preview/compare-manifests.js';
export {
  type RenderedCluster,
  type RenderedManifests,
  type RenderManifestsOptions,
  renderManifests,
} from './preview/render-manifests.js';
export { type ReadManifest, readManifests } from './read-manifests.js';
export type {
  CheckedManifest,
  ManifestFile,
  ManifestFinding,
  ManifestFindingLevel,
  ManifestLink,
  MigratedManifest,
  MigrateManifestsOptions,
} from './types.js';
