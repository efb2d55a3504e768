import { fieldsOf, textOf } from '../json/read.js';
import { requireList } from '../json/require.js';
import { compareText } from '../json/text.js';
import { Label } from '../kube/names.js';
import { metadataOf, type ObjectLike, specOf } from '../kube/object.js';

export interface ContractLabel {
  key: string;
  /** The CRD's versions that the label names, latest first. */
  versions: string[];
}

/** Newer contract first. */
const KEYS: readonly string[] = [Label.ContractV1Beta2, Label.ContractV1Beta1];

/** Kubernetes puts stable before beta before alpha, then higher numbers first, and any other spelling last. */
function weightsOf(version: string): number[] {
  const [, major, stage, minor = 0] = /^v(\d{1,9})(?:(alpha|beta)(\d{1,9}))?$/.exec(version) ?? [];
  return major ? [stage === 'alpha' ? 1 : stage === 'beta' ? 2 : 3, Number(major), Number(minor)] : [0, 0, 0];
}

function latestFirst(a: string, b: string): number {
  const theirs = weightsOf(b);
  const differences = weightsOf(a).map((weight, index) => (theirs[index] ?? 0) - weight);
  return differences.find(Boolean) ?? compareText(a, b);
}

/** The CRD's contract labels. Cluster API uses the first version of the first. */
export function contractLabelsOf(crd: unknown): ContractLabel[] {
  const labels = fieldsOf(metadataOf(crd).labels);
  return KEYS.map((key) => {
    const named = new Set(textOf(labels[key])?.split('_').filter(Boolean));
    return { key, versions: [...named].sort(latestFirst) };
  }).filter(({ versions }) => versions.length > 0);
}

/**
 * The `referenceVersions` option of `convert`, from the contract labels of a cluster's CRDs. Others are passed over.
 *
 * @throws ClusterApiError if `crds` is not a list.
 * @example
 * convert(pool, 'v1beta1', { referenceVersions: referenceVersionsFromCrds(crdList.items) });
 */
export function referenceVersionsFromCrds(crds: readonly ObjectLike[]): Record<string, string> {
  const versions: Record<string, string> = {};
  for (const crd of requireList(crds, 'crds')) {
    const [group, kind] = [textOf(specOf(crd).group), textOf(fieldsOf(specOf(crd).names).kind)];
    const version = contractLabelsOf(crd)[0]?.versions[0];
    if (group && kind && version) versions[`${kind}.${group}`] = version;
  }
  return versions;
}
