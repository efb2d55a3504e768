import { ClusterApiError } from '../../json/errors.js';
import { isFields } from '../../json/read.js';
import { refuse, requireList, requireOneOf, requireString } from '../../json/require.js';
import { VERSIONS, type Version } from '../../kube/versions.js';
import type { ProviderManifestsOptions } from './options.js';

/** The releases that share a major and a minor version, and so a contract. */
export interface ReleaseSeries {
  major: number;
  minor: number;
  contract: Version;
}

function seriesOf(version: unknown, path: string, contract: Version = 'v1beta2'): ReleaseSeries {
  const [, major, minor] = /^v?(\d{1,9})\.(\d{1,9})(?:\.\d.*)?$/.exec(requireString(version, path)) ?? [];
  if (!major) refuse('Invalid', path, 'a version such as v1.2.0', version);
  return { major: Number(major), minor: Number(minor), contract };
}

function earlierSeriesOf(release: unknown, path: string): ReleaseSeries {
  if (!isFields(release)) return seriesOf(release, path);
  return seriesOf(release.version, `${path}.version`, requireOneOf(VERSIONS, release.contract, `${path}.contract`));
}

export function releaseSeriesOf({ version, earlierVersions }: ProviderManifestsOptions): ReleaseSeries[] {
  const all = [seriesOf(version ?? 'v0.1.0', 'version')];
  for (const [index, release] of requireList(earlierVersions ?? [], 'earlierVersions').entries()) {
    const path = `earlierVersions[${index}]`;
    const series = earlierSeriesOf(release, path);
    const known = all.find(({ major, minor }) => major === series.major && minor === series.minor);
    if (!known) all.push(series);
    else if (known.contract !== series.contract) {
      throw new ClusterApiError(
        'Invalid',
        path,
        `must follow ${known.contract}, as the rest of its minor version does`,
      );
    }
  }
  return all;
}
