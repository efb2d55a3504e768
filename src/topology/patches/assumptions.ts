import { unchecked } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { ClassPatch } from '../../kinds/cluster-class/v1beta2.js';
import type { Scope } from '../desired/draft.js';
import { type Finding, sourceOf } from '../report.js';
import { ASSUMED } from './variables.js';

const MENTIONS = { uid: /\buid\b/, namespace: /\b(namespace|classNamespace)\b/ } as const;

function textsOf({ enabledIf, definitions = [] }: ClassPatch): (string | undefined)[] {
  const sources = definitions.flatMap(({ jsonPatches }) => jsonPatches.map(({ valueFrom }) => valueFrom));
  return [enabledIf, ...sources.map((source) => source?.template ?? source?.variable)];
}

/** Says where a patch may have used a stand-in for a field that the Cluster does not have yet. */
export function assumptionsOf({ cluster, blueprint }: Scope): Finding[] {
  return (['uid', 'namespace'] as const).flatMap((field) => {
    if (cluster.metadata[field]) return [];
    const reads = (text = ''): boolean => text.includes('builtin') && MENTIONS[field].test(text);
    const patch = blueprint.clusterClass.spec.patches?.find((one) => textsOf(one).some(reads))?.name;
    if (patch === undefined) return [];
    const message = `is not set yet, so the patch ${quote(patch)} gets ${quote(ASSUMED[field])} for it`;
    return [{ ...unchecked(['metadata', field], message), source: sourceOf(cluster), patch }];
  });
}
