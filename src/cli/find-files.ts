import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { compareText } from '../json/text.js';
import { STANDARD_INPUT } from './arguments.js';
import { aboutFile, type FileFinding, unreadable } from './report.js';

export interface FoundFile {
  /** As the user would write it. */
  path: string;
  /** With every link resolved. A pipe has none. */
  realPath?: string;
}

type RealFile = Required<FoundFile>;

interface Search {
  files: FoundFile[];
  findings: FileFinding[];
  /** The real paths of what has been taken, so that no file comes twice and a loop of links ends. */
  seen: Set<string>;
  /** The real paths of what the user named. */
  roots: string[];
  /** Links wait until all else is found, so that a file goes by its own name where it can. */
  links: string[];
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

function take(search: Search, found: RealFile, isFolder: boolean): void {
  if (search.seen.has(found.realPath)) return;
  search.seen.add(found.realPath);
  if (isFolder) attempt(search, found.path, () => takeEntries(search, found));
  else search.files.push(found);
}

function takeEntries(search: Search, folder: RealFile): void {
  const entries = readdirSync(folder.realPath, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  for (const entry of entries) {
    const found = { path: join(folder.path, entry.name), realPath: join(folder.realPath, entry.name) };
    if (entry.isSymbolicLink()) search.links.push(found.path);
    else if (entry.isDirectory() && !isSkippedFolder(entry.name)) take(search, found, true);
    else if (entry.isFile() && isManifestName(entry.name)) take(search, found, false);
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

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}

function takeLink(search: Search, path: string): void {
  const isFolder = leadsToFolder(path);
  if (isFolder ? isSkippedFolder(basename(path)) : !isManifestName(basename(path))) return;
  const realPath = realpathSync.native(path);
  if (!search.roots.some((root) => isWithin(root, realPath))) {
    search.findings.push(
      aboutFile(path, 'note', 'this link leads out of the given folders and was skipped; name it to include it'),
    );
  } else if (isFolder || statSync(realPath).isFile()) {
    take(search, { path, realPath }, isFolder);
  }
}

/** The files that the paths name, and the YAML and JSON files below the folders among them. Each comes once. */
export function findFiles(paths: readonly string[]): { files: FoundFile[]; findings: FileFinding[] } {
  const search: Search = { files: [], findings: [], seen: new Set(), roots: [], links: [] };
  for (const path of paths) attempt(search, path, () => takeNamed(search, path));
  // Following a link can add more of them to the list.
  for (const link of search.links) attempt(search, link, () => takeLink(search, link));
  return { files: search.files, findings: search.findings };
}
