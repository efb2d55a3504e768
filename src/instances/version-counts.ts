import { MAX_INT32 } from '../json/limits.js';
import { unlessEmpty } from '../json/read.js';
import { fits } from '../json/text.js';
import type { VersionCount } from '../kinds/machine-pool/common.js';
import { MAX_VERSION, MAX_VERSIONS } from '../kube/limits.js';
import { sortVersions } from '../kube/semver.js';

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
