// Builds the edited tree, and holds each object against what the old tree built.
import { groupBy } from '../../json/group-by.js';
import { type Build, buildAll } from '../build/build-all.js';
import { valueOfNode } from '../build/node.js';
import { identityOf, type Resource } from '../build/resource.js';
import { placeOf } from '../build/setting.js';
import { type Edits, editedText } from '../edit/edits.js';
import { BY_HAND } from '../kustomize/reach.js';
import { Obstacle } from '../objects/obstacle.js';
import type { Planned } from '../plan/planned.js';
import { type FiledObject, type SourceFile, sourceFile, withFiles } from '../read/repository.js';
import { isTaken, type Objection, type Plan, type Step, stepFor, stepsOf } from '../steps/plan.js';
import { buildDifference } from './build-difference.js';

/** One way in which a new build is not the old one. */
interface Mismatch {
  /** As the old build has it. Nothing if the mismatch is not about one of its objects. */
  resource: Resource | undefined;
  message: string;
}

function editedFiles(edits: Edits): Map<SourceFile, SourceFile> {
  const changed = new Map<SourceFile, SourceFile>();
  for (const [file, own] of groupBy(edits.values(), (edit) => edit.file)) {
    const text = editedText(file, own);
    if (!file.host && text !== file.text) changed.set(file, sourceFile({ path: file.path, text }));
  }
  return changed;
}

/** The first patch or replacement after which the two differ. */
function culpritOf(old: Resource, built: Resource): string {
  const index = built.history.findIndex(({ node }, at) =>
    buildDifference(valueOfNode((old.history[at] ?? old).node), valueOfNode(node)),
  );
  const { writer } = old.history[index < 0 ? built.history.length : index] ?? built.history[index] ?? {};
  return writer ? ` (see ${placeOf(writer)})` : '';
}

function nameOf(resource: Resource): string {
  const { kind, name } = identityOf(resource);
  return `${kind}/${name}`;
}

function mismatchOf(old: Resource, built: Resource | undefined): Mismatch[] {
  if (!built) return [{ resource: old, message: `lose ${nameOf(old)}; ${BY_HAND}` }];
  // A folder of transformers builds settings, which are judged by what they do.
  if (identityOf(old).version === 'builtin') return [];
  const difference = buildDifference(valueOfNode(old.node), valueOfNode(built.node));
  if (!difference) return [];
  return [{ resource: old, message: `build another ${nameOf(old)}${culpritOf(old, built)}: ${difference}` }];
}

function byKey(resources: readonly Resource[]): Map<string | undefined, Resource> {
  return new Map(resources.map((resource) => [resource.key, resource]));
}

function mismatchesOf(old: Build, built: Build): Mismatch[] {
  const [before, after] = [byKey(old.resources), byKey(built.resources)];
  const faults = [...built.faults].filter(([key]) => !old.faults.has(key));
  // What another tool's patches leave alone is judged by itself, or by its own kustomization.
  const isJudged = ({ key, history }: Resource): boolean =>
    !old.isExternal || history.length > 0 || after.get(key)?.history.length !== 0;
  const added = built.resources.filter(({ key }) => !before.has(key));
  return [
    ...faults.map(([, { setting, resource, message }]) => ({
      resource: before.get(resource?.key),
      message: `fail at ${placeOf(setting)}, since ${message}; ${BY_HAND}`,
    })),
    ...old.resources.filter(isJudged).flatMap((resource) => mismatchOf(resource, after.get(resource.key))),
    ...added.map((resource) => ({ resource: undefined, message: `also build ${nameOf(resource)}; ${BY_HAND}` })),
  ];
}

function takenSteps(plan: Plan, objects: readonly (FiledObject | undefined)[]): Step[] {
  return objects.flatMap((object) => (object ? stepFor(plan, object) : [])).filter(isTaken);
}

/** The step of the object itself, or else those of what was written into it. */
function suspectsOf(plan: Plan, { object, sources, history }: Resource): Step[] {
  const own = takenSteps(plan, [object]);
  return own.length > 0 ? own : takenSteps(plan, [...sources, ...history.map(({ writer }) => writer.holder)]);
}

function objectionsTo(plan: Plan, build: Build, mismatches: readonly Mismatch[]): Objection[] {
  const blame = (steps: readonly Step[], { message }: Mismatch): Objection[] =>
    steps.map((step) => ({
      step,
      obstacle: new Obstacle(step.at, `once this is migrated, ${build.name} would ${message}`),
    }));
  const near = mismatches.flatMap((one) => blame(one.resource ? suspectsOf(plan, one.resource) : [], one));
  const [first] = mismatches;
  if (!first || near.length > 0) return near;
  // The cause is not to be seen, so the net is cast wider until the build is what it was.
  const ofBuild = takenSteps(
    plan,
    build.resources.map(({ object }) => object),
  );
  return blame(ofBuild.length > 0 ? ofBuild : stepsOf(plan).filter(isTaken), first);
}

export function proveBuilds({ plan, builds: old }: Planned, edits: Edits): Objection[] {
  const changed = old?.builds.length ? editedFiles(edits) : undefined;
  if (!old || !changed?.size) return [];
  const { builds } = buildAll(withFiles(old.repository, changed), old.folders);
  return old.builds.flatMap((build, index) =>
    objectionsTo(plan, build, mismatchesOf(build, builds[index] ?? { ...build, resources: [] })),
  );
}
