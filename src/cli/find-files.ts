import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { ManifestLink } from '../manifests/index.js';
import { STANDARD_INPUT } from './arguments.js';
import { isKustomization, pathsNamedBy } from './layout.js';
import { aboutFile, type FileFinding, unreadable } from './report.js';

export interface FoundFile {
  /** As the user would write it. */
  path: string;
  /** With every link resolved. A pipe has none. */
  realPath?: string;
}

export type RealFile = Required<FoundFile>;

export interface Found {
  /** What the user named, and the YAML and JSON files below the folders among that. Each comes once. */
  files: FoundFile[];
  /** The other files below those folders. */
  others: RealFile[];
  /** The further names of files and folders. */
  links: ManifestLink[];
  /** The real paths of what the user named. */
  roots: string[];
  findings: FileFinding[];
}

interface Search extends Found {
  /** The name of what has been taken, by its real path, so that no file comes twice and a loop of links ends. */
  seen: Map<string, string>;
  /** Links wait until all else is found, so that a file goes by its own name where it can. */
  waiting: string[];
}

const isManifestName = (name: string): boolean => /\.(ya?ml|json)$/i.test(name) || name === 'Kustomization';
const isSkippedFolder = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(join(folder, sep));
}

/** One path that cannot be read does not stop the others. */
function attempt(search: Search, path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    search.findings.push(unreadable(path, error));
  }
}

/** Whether this is the first name of a file or folder. A further one is noted as a link. */
function claim(search: Search, { path, realPath }: RealFile): boolean {
  const target = search.seen.get(realPath);
  if (target === undefined) search.seen.set(realPath, path);
  else if (resolve(target) !== resolve(path)) search.links.push({ path, target });
  return target === undefined;
}

function take(search: Search, found: RealFile, isFolder: boolean): void {
  if (!claim(search, found)) return;
  if (isFolder) attempt(search, found.path, () => takeEntries(search, found));
  else search.files.push(found);
}

function takeEntries(search: Search, folder: RealFile): void {
  const entries = readdirSync(folder.realPath, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries) {
    const found = { path: join(folder.path, entry.name), realPath: join(folder.realPath, entry.name) };
    if (entry.isSymbolicLink()) search.waiting.push(found.path);
    else if (entry.isDirectory() && !isSkippedFolder(entry.name)) take(search, found, true);
    else if (entry.isFile() && isManifestName(entry.name)) take(search, found, false);
    else if (entry.isFile()) search.others.push(found);
  }
}

function takeNamed(search: Search, path: string): void {
  const stats = path === STANDARD_INPUT ? undefined : statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() || stats?.isDirectory()) {
    const realPath = realpathSync.native(path);
    search.roots.push(realPath);
    take(search, { path, realPath }, stats.isDirectory());
  } else {
    // A pipe, or a missing file, which reading it will report.
    search.files.push({ path });
  }
}

function typeBehind(link: string): 'folder' | 'file' | 'nothing' {
  try {
    const stats = statSync(link);
    if (stats.isDirectory()) return 'folder';
    return stats.isFile() ? 'file' : 'nothing';
  } catch {
    return 'nothing';
  }
}

function takeLink(search: Search, path: string): void {
  const type = typeBehind(path);
  const isWanted = type === 'folder' ? !isSkippedFolder(basename(path)) : isManifestName(basename(path));
  if (!isWanted && type !== 'file') return;
  const found = { path, realPath: realpathSync.native(path) };
  if (!search.roots.some((root) => isWithin(root, found.realPath))) {
    const message = 'this link leads out of the given folders and was skipped; name it to include it';
    if (isWanted) search.findings.push(aboutFile(path, 'note', message));
  } else if (!isWanted) {
    search.others.push(found);
  } else if (type !== 'nothing') {
    take(search, found, type === 'folder');
  }
}

/** A kustomization builds what it names, even from a folder that is otherwise skipped, such as `.base`. */
function takeHidden(search: Search, { path, realPath }: FoundFile): void {
  if (!realPath || !isKustomization({ path })) return;
  const isHiddenIn = (root: string, real: string): boolean => {
    const folders = relative(root, statSync(real).isDirectory() ? real : dirname(real)).split(sep);
    return isWithin(root, real) && folders.some(isSkippedFolder) && !folders.includes('.git');
  };
  for (const named of pathsNamedBy({ path, text: readFileSync(realPath, 'utf8') }).filter((one) => existsSync(one))) {
    const found = { path: join(dirname(path), relative(dirname(path), named)), realPath: realpathSync.native(named) };
    const isNew = !search.seen.has(found.realPath) && search.roots.some((root) => isHiddenIn(root, found.realPath));
    if (isNew) take(search, found, statSync(named).isDirectory());
  }
}

export function findFiles(paths: readonly string[]): Found {
  const search: Search = { files: [], others: [], links: [], roots: [], findings: [], seen: new Map(), waiting: [] };
  for (const path of paths) attempt(search, path, () => takeNamed(search, path));
  // Each of these two lists can grow while it is walked.
  for (const file of search.files) attempt(search, file.path, () => takeHidden(search, file));
  for (const link of search.waiting) attempt(search, link, () => takeLink(search, link));
  const others = search.others.filter((found) => claim(search, found));
  const { files, links, roots, findings } = search;
  return { files, others, links, roots, findings };
}
