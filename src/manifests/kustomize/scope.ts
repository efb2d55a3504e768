import type { Fields } from '../../json/read.js';
import type { Overlay } from '../class-patches/overlays.js';
import { Obstacle } from '../objects/obstacle.js';
import { decide, link, type Plan, type Step, setTo, stepFor } from '../plan/plan.js';
import type { FiledObject, SourceFile } from '../plan/repository.js';
import type { ParsedDocument } from '../read/document.js';
import type { Path } from '../read/tree.js';
import { isOld, kindOfTarget, matchesTarget, namesOldVersion, type Resource } from './resource.js';

/** A patch that is written as a string inside a kustomization. */
export interface InlinePatch {
  host: FiledObject;
  at: Path;
  /** The string as a file of its own. Its findings are those of the kustomization. */
  file: SourceFile;
}

/** What all the kustomizations share. */
export interface Project {
  plan: Plan;
  filesByPath: ReadonlyMap<string, SourceFile>;
  /** Kustomizations, patches and replacements: the documents that are not objects in their own right. */
  handled: Set<ParsedDocument>;
  inlinePatches: Map<ParsedDocument, Map<string, InlinePatch>>;
  /** The patches on each ClusterClass. */
  overlays: Map<FiledObject, Overlay[]>;
}

/** One kustomization at work. */
export interface Scope extends Project {
  kustomization: FiledObject;
  resources: Resource[];
  /** False if some of its resources are remote, or not among the files. */
  isComplete: boolean;
}

/** The step will be taken only if the resources are migrated, and they only if it is. */
export function linkToResources({ plan }: Project, step: Step, resources: readonly Resource[]): void {
  for (const resource of resources) if (isOld(resource)) link(step, stepFor(plan, resource.object));
}

export function leave(scope: Scope, step: Step, resources: readonly Resource[], obstacle: Obstacle): void {
  step.obstacle ??= obstacle;
  linkToResources(scope, step, resources);
}

/** Whether the target can select objects that are not among its matches: other kinds, or resources that are not known. */
export function mayMatchOthers(scope: Scope, target: Fields): boolean {
  const hasOneName = typeof target.name === 'string' && !/[*+?|[]/.test(target.name);
  return !kindOfTarget(target) || (!scope.isComplete && !hasOneName);
}

export const MATCHES_OTHERS =
  'the target may also select objects that are not migrated; give it the kind and name of one object, and migrate again';

export const MATCHES_NOTHING =
  'this is written for v1beta1, but selects no v1beta1 object among the files, and kustomize skips a target that does not match; change it by hand when its object moves';

/** Finds what the target or selector at a path matches, and plans the change of its `version`. */
export function selectResources(scope: Scope, holder: FiledObject, at: Path, target: Fields): Resource[] {
  const matches = scope.resources.filter((resource) => matchesTarget(target, resource));
  const mayBeOurs =
    kindOfTarget(target) || (!target.kind && String(target.group).endsWith('cluster.x-k8s.io') && !scope.isComplete);
  if (!namesOldVersion(target) || (matches.length === 0 && !mayBeOurs)) return matches;
  const step = stepFor(scope.plan, holder, [...at, 'version']);
  linkToResources(scope, step, matches);
  decide(step, () => {
    if (matches.length === 0) throw new Obstacle(step.at, MATCHES_NOTHING);
    if (mayMatchOthers(scope, target)) throw new Obstacle(step.at, MATCHES_OTHERS);
    return setTo('v1beta2');
  });
  return matches;
}
