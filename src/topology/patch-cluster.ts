// The first half of rendering: from a Cluster and its class to the patched template of each part.
import type { Cluster, Topology } from '../kinds/cluster/v1beta2.js';
import { nameOf } from '../kube/object.js';
import type { Blueprint } from './class/blueprint.js';
import type { Draft, Scope } from './desired/draft.js';
import { draftCluster } from './desired/draft-cluster.js';
import { applyPatches, type Patched } from './patches/apply-patches.js';
import { assumptionsOf } from './patches/assumptions.js';
import { clusterBuiltin, variablesFor } from './patches/variables.js';
import type { Finding } from './report.js';

export interface PatchedDraft extends Draft {
  /** Absent if the object is made from no template. */
  patched?: Patched;
}

/** The Cluster must have its variables defaulted. A part whose template is missing or refused is left out. */
export function patchCluster(
  cluster: Cluster,
  topology: Topology,
  blueprint: Blueprint,
): { drafts: PatchedDraft[]; findings: Finding[] } {
  const scope: Scope = { cluster, name: nameOf(cluster), topology, blueprint, findings: [] };
  const bare = draftCluster(scope);
  const builtin = clusterBuiltin(scope, bare[0].object);
  const drafts = bare.flatMap((draft): PatchedDraft[] => {
    const { origin } = draft;
    if (!origin) return [draft];
    if (!origin.template.served) return [];
    return [{ ...draft, patched: applyPatches(scope, draft, origin, variablesFor(scope, builtin, origin.group)) }];
  });
  const failures = drafts.flatMap(({ patched }) => patched?.findings ?? []);
  return { drafts, findings: [...scope.findings, ...failures, ...assumptionsOf(scope)] };
}
