import { textOf } from '../json/read.js';
import { readBootstrapSource } from '../kinds/machine-pool/bootstrap-source.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { isOtherRelease } from '../kube/semver.js';

/** Why an instance with this version and revision stamp is not up to date, as one line; or `undefined` if it is. */
export type UpToDateRule = (version: string | undefined, stamp: string | undefined) => string | undefined;

export const TEMPLATE_CHANGED = '* Template changed';

function schemeOf(revision: string): string {
  return revision.slice(0, Math.max(revision.lastIndexOf(':'), 0));
}

export function upToDateRule(pool: unknown, revision: string | undefined): UpToDateRule {
  const wanted = textOf(machineSpecOf(pool).version);
  const isManaged = readBootstrapSource(pool).type === 'managed';
  // A pool runs few versions, so each is parsed once.
  const lines = new Map<string, string | undefined>();

  const versionLine = (version: string | undefined): string | undefined => {
    if (!version || !wanted || version === wanted) return undefined;
    if (!lines.has(version)) {
      const isOther = isOtherRelease(version, wanted, isManaged);
      lines.set(version, isOther ? `* Version ${version}, ${wanted} required` : undefined);
    }
    return lines.get(version);
  };
  const templateLine = (stamp: string | undefined): string | undefined =>
    revision && stamp && stamp !== revision && schemeOf(stamp) === schemeOf(revision) ? TEMPLATE_CHANGED : undefined;

  return (version, stamp) => versionLine(version) ?? templateLine(stamp);
}
