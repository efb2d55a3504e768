// The kustomizations and charts of a tree, and how the user's own tools build them.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isWithin } from '../find-files.js';
import { isChartFile, isKustomization, pathsNamedBy } from '../layout.js';
import type { InputFile } from '../read-files.js';
import { causeOf } from '../words.js';

const TIME_LIMIT_MS = 300_000;

/** Flux builds with this, and it changes nothing for a tree that builds without it. */
const ANY_FILE = '--load-restrictor=LoadRestrictionsNone';

type CommandLine = readonly [program: string, ...args: string[]];

export interface Build {
  /** The kustomization, or the chart's Chart.yaml. */
  file: InputFile;
  /** The real path of its folder. */
  folder: string;
  /** What messages call it. */
  title: string;
  /** The first whose program is installed is run, in the folder. */
  commands: readonly CommandLine[];
  /** Whether two builds of the same files can differ. */
  mayBeRandom?: boolean;
  /** Whether the build may read the file with this real path. */
  reads(realPath: string): boolean;
}

export type Output = { ok: true; text: string } | { ok: false; cause: string };

const folderOf = ({ path, realPath }: InputFile): string => realpathSync.native(dirname(realPath ? path : '.'));

/** The real paths that a kustomization names, itself or through others. */
function reachOf(folder: string, named: ReadonlyMap<string, readonly string[]>): Set<string> {
  const reach = new Set([folder]);
  for (const path of reach) for (const next of named.get(path) ?? []) reach.add(next);
  return reach;
}

function kustomizeBuilds(files: readonly InputFile[]): Build[] {
  const kustomizations = files.filter(isKustomization);
  const realPathsIn = (file: InputFile): string[] =>
    [file.path, ...pathsNamedBy(file)].filter((path) => existsSync(path)).map((path) => realpathSync.native(path));
  const named = new Map(kustomizations.map((file) => [folderOf(file), realPathsIn(file)]));
  const commands: CommandLine[] = [
    ['kustomize', 'build', ANY_FILE, '.'],
    ['kubectl', 'kustomize', ANY_FILE, '.'],
  ];
  // A component builds only as a part of another.
  return kustomizations
    .filter(({ text }) => !/^kind: *["']?Component\b/m.test(text))
    .map((file) => {
      const reach = reachOf(folderOf(file), named);
      return { file, folder: folderOf(file), title: 'kustomize', commands, reads: (path) => reach.has(path) };
    });
}

/** With no values file, with each alone, and with all in their order. */
function chartBuilds(file: InputFile, values: readonly string[]): Build[] {
  const folder = folderOf(file);
  const choices = [[], ...values.map((one) => [one]), ...(values.length > 1 ? [values] : [])];
  return choices.map((names) => ({
    file,
    folder,
    title: ['helm template', ...names].join(' -f '),
    commands: [['helm', 'template', '.', ...names.flatMap((name) => ['--values', resolve(name)])]],
    mayBeRandom: true,
    reads: (path) => isWithin(folder, path),
  }));
}

export function buildsIn(files: readonly InputFile[], values: readonly string[]): Build[] {
  const charts = files.filter((file) => isChartFile(file) && !/^type: *["']?library\b/m.test(file.text));
  return [...kustomizeBuilds(files), ...charts.flatMap((file) => chartBuilds(file, values))];
}

/** Throws if the tool is not installed. */
export function runBuild({ commands }: Build, cwd: string): Output {
  for (const [program, ...args] of commands) {
    const options = { cwd, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: TIME_LIMIT_MS } as const;
    const { status, stdout, stderr, error } = spawnSync(program, args, options);
    if (error && 'code' in error && error.code === 'ENOENT') continue;
    if (status === 0) return { ok: true, text: stdout };
    const lines = error ? [causeOf(error)] : stderr.split('\n').filter((line) => line.trim() && !line.startsWith('# '));
    return { ok: false, cause: lines.slice(0, 2).join(' ').replaceAll(cwd, '.') };
  }
  throw new Error(`it needs ${commands.map(([program]) => program).join(' or ')} on the PATH`);
}
