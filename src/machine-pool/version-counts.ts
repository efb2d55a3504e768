import type { VersionCount } from '../meta/api/machine-pool.js';
import { MAX_INT32, MAX_VERSION, MAX_VERSIONS } from '../meta/limits.js';
import { unlessEmpty } from '../meta/read.js';
import { fits } from '../meta/text.js';
import { sortVersions } from './version.js';

/** `status.versions`, less what the API server would refuse. An entry with no `replicas` counts as one. */
export function countVersions(
  entries: readonly { version: string | undefined; replicas?: number | undefined }[],
): VersionCount[] | undefined {
  const counts = new Map<string, number>();
  for (const { version, replicas = 1 } of entries) {
    if (version && replicas > 0) counts.set(version, (counts.get(version) ?? 0) + replicas);
  }
  const versions = sortVersions([...counts.keys()].filter((version) => fits(version, MAX_VERSION)));
  return unlessEmpty(
    versions
      .slice(0, MAX_VERSIONS)
      .map((version) => ({ version, replicas: Math.min(counts.get(version) ?? 0, MAX_INT32) })),
  );
}
