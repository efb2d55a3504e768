// `migrate --verify`: the user's own tools build the old tree and the new, and the two must mean the same.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { compareManifests, type ManifestChange } from '../../manifests/index.js';
import { isWithin } from '../find-files.js';
import type { Input } from '../read-files.js';
import { aboutFile, type FileFinding, findingsIn, isError } from '../report.js';
import { causeOf, count } from '../words.js';
import { type Build, buildsIn, type Output, runBuild } from './builds.js';
import { type InCopy, withCopyOf } from './tree-copy.js';
import type { Change } from './write-all.js';

export interface VerifyOptions {
  /** Values files for Helm. */
  values: readonly string[];
  allowRollout: boolean;
}

interface Trial {
  build: Build;
  before: Output;
  /** The objects that differ between two builds of the old tree, such as a Secret with a random password. */
  unsteady: ReadonlySet<string>;
}

const idOf = ({ kind, namespace, name }: ManifestChange): string => `${kind}/${namespace}/${name}`;
const compareOutputs = (before: string, after: string): ReturnType<typeof compareManifests> =>
  compareManifests([{ path: 'before', text: before }], [{ path: 'after', text: after }]);

function tryOld(build: Build, inCopy: InCopy): Trial {
  const before = runBuild(build, inCopy(build.folder));
  const again = before.ok && build.mayBeRandom ? runBuild(build, inCopy(build.folder)) : undefined;
  const changes = before.ok && again?.ok ? compareOutputs(before.text, again.text).changes : [];
  const unsteady = changes.filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap').map(idOf);
  return { build, before, unsteady: new Set(unsteady) };
}

/** All that `--allow-rollout` lets change is a class with its Clusters, a template, and a template's hashed name. */
function isAccepted({ kind, effect, reasons }: ManifestChange, { allowRollout }: VerifyOptions): boolean {
  if (!allowRollout || effect === 'refused') return false;
  if (/Template$|^KubeadmConfig$/.test(kind) && (effect === 'created' || effect === 'deleted')) return true;
  if (effect !== 'rollout' && effect !== 'in-place') return false;
  return /^Cluster(Class)?$|Template$/.test(kind) || reasons.every(({ path }) => path.endsWith('Ref.name'));
}

function findingsOfTrial({ build, before, unsteady }: Trial, after: Output, options: VerifyOptions): FileFinding[] {
  const error = (message: string): FileFinding => aboutFile(build.file.path, 'error', `${build.title} ${message}`);
  if (!after.ok) return [error(`would no longer build this: ${after.cause}`)];
  if (!before.ok || before.text === after.text) return [];
  const result = compareOutputs(before.text, after.text);
  // A fault of the old output is mostly in the new one too.
  const [oldFaults, newFaults] = [findingsIn(result.before).filter(isError), findingsIn(result.after).filter(isError)];
  const [when, faults] = oldFaults.length > 0 ? ['even before', oldFaults] : ['after', newFaults];
  const unread = faults.map(({ line, message }) =>
    error(`prints what cannot be compared ${when} the migration, at line ${line} of its output: ${message}`),
  );
  const differences = result.changes
    .filter((change) => !unsteady.has(idOf(change)))
    .map((change): FileFinding => {
      const { path = '', message = '' } = change.reasons[0] ?? {};
      const outcome =
        change.effect === 'unknown'
          ? 'builds something that cannot be shown to be the same'
          : `would build something else (${change.effect})`;
      const finding = error(`${outcome}: ${message}`);
      return {
        ...finding,
        level: isAccepted(change, options) ? 'note' : 'error',
        object: `${change.kind}/${change.name}`,
        path,
      };
    });
  return [...unread, ...differences];
}

/** A build that fails before the migration matters only if it reads a changed file, and no working build includes it. */
function findingsOfFailure(
  { build, before }: Trial,
  working: readonly Build[],
  paths: readonly string[],
): FileFinding[] {
  if (before.ok) return [];
  const isCovered = !paths.some(build.reads) || working.some(({ reads }) => reads(build.folder));
  const message = `${build.title} cannot build this even before the migration, so that is not verified: ${before.cause}`;
  return [aboutFile(build.file.path, isCovered ? 'note' : 'error', message)];
}

function verifyIn(
  inCopy: InCopy,
  builds: readonly Build[],
  changes: readonly Change[],
  options: VerifyOptions,
): FileFinding[] {
  const trials = builds.map((build) => tryOld(build, inCopy));
  const paths = changes.flatMap(({ file }) => file.realPath ?? []);
  for (const { file, newText } of changes) {
    if (file.realPath === undefined) continue;
    // The copy of a read-only file is read-only too.
    rmSync(inCopy(file.realPath), { force: true });
    writeFileSync(inCopy(file.realPath), newText);
  }
  const working = trials.filter(({ before }) => before.ok);
  const workingBuilds = working.map(({ build }) => build);
  return [
    ...trials.flatMap((trial) => findingsOfFailure(trial, workingBuilds, paths)),
    ...working.flatMap((trial) => findingsOfTrial(trial, runBuild(trial.build, inCopy(trial.build.folder)), options)),
  ];
}

function unbuiltNotes(builds: readonly Build[], changes: readonly Change[]): FileFinding[] {
  const unbuilt = changes.filter(({ file }) => !builds.some(({ reads }) => reads(file.realPath ?? '')));
  const message = `no kustomization or chart builds ${count(unbuilt.length, 'changed file')}, such as this, so no tool verified that`;
  return unbuilt.slice(0, 1).map(({ file }) => aboutFile(file.path, 'note', message));
}

/** Gives an error for each thing that the new tree would build differently. The user's files are not touched. */
export function verify({ files, roots }: Input, changes: readonly Change[], options: VerifyOptions): FileFinding[] {
  const [first] = changes;
  if (!first) return [];
  const missing = options.values.filter((path) => !existsSync(path));
  if (missing.length > 0) return missing.map((path) => aboutFile(path, 'error', 'there is no such values file'));
  try {
    // A build may fetch what it names, so one that the migration cannot reach is not run.
    const paths = changes.flatMap(({ file }) => file.realPath ?? []);
    const isReached = ({ folder, reads }: Build): boolean =>
      paths.some((path) => reads(path) || isWithin(folder, path));
    const builds = buildsIn(files, options.values).filter(isReached);
    const findings = builds.length ? withCopyOf(roots, (inCopy) => verifyIn(inCopy, builds, changes, options)) : [];
    return [...findings, ...unbuiltNotes(builds, changes)];
  } catch (error) {
    return [aboutFile(first.file.path, 'error', `--verify cannot run: ${causeOf(error)}`)];
  }
}
