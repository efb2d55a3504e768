export { ClusterApiError } from '../json/errors.js';
export { checkManifests } from './check/check-manifests.js';
export { migrateManifests } from './migrate-manifests.js';
export type {
  CheckedManifest,
  ManifestFile,
  ManifestFinding,
  ManifestFindingLevel,
  MigratedManifest,
} from './types.js';
