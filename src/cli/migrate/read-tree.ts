// A migration needs more than YAML and JSON: a chart's helpers, what a kustomization names, and whatever else holds our kinds.
import { closeSync, openSync, readSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Found, RealFile } from '../find-files.js';
import { foldersUpFrom, isChartFile, isKustomization, pathsNamedBy } from '../layout.js';
import { type Input, type InputFile, readFile, readFound } from '../read-files.js';
import { aboutFile, unreadable } from '../report.js';
import { causeOf } from '../words.js';
import { isWorkFile } from './journal.js';

export interface Tree extends Input {
  /** The files that mention our kinds and belong to another tool, such as Terraform. */
  reportOnly: string[];
}

const OUR_GROUP = 'cluster.x-k8s.io';
const IN_UTF16: Buffer = Buffer.from(OUR_GROUP, 'utf16le');
const CHUNK: Buffer = Buffer.alloc(2 ** 16);

/** Prose may quote a manifest, but nothing applies it. */
const PROSE = /\.(md|mdx|markdown|rst|adoc)$/i;

const PACKED_CHART = /(^|[\\/])charts[\\/][^\\/]+\.tgz$/;
const NOT_UNPACKED = 'a packed chart was not searched; migrate its source, if it has objects of Cluster API';

/** Reads a piece at a time and stops at a zero byte, so that a large or binary file costs little. */
function mentionsOurGroup(path: string): boolean {
  const descriptor = openSync(path, 'r');
  try {
    for (let position = 0; ; position += CHUNK.length - OUR_GROUP.length) {
      const piece = CHUNK.subarray(0, readSync(descriptor, CHUNK, { position }));
      if (piece.includes(0)) return piece.includes(IN_UTF16.subarray(0, -1));
      if (piece.includes(OUR_GROUP)) return true;
      if (piece.length < CHUNK.length) return false;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Tells whether a chart or a kustomization among the files uses a file. */
function usersIn({ files, links }: Input): (file: RealFile) => boolean {
  const templateFolders = new Set(
    files.filter(isChartFile).map(({ path }) => resolve(join(dirname(path), 'templates'))),
  );
  const named = new Set(files.filter(isKustomization).flatMap(pathsNamedBy));
  for (const { path, target } of links) if (named.has(resolve(path))) named.add(resolve(target));
  return ({ path }) =>
    named.has(resolve(path)) ||
    (templateFolders.size > 0 && [...foldersUpFrom(resolve(path))].some((folder) => templateFolders.has(folder)));
}

async function readOther(file: RealFile, isUsed: boolean, input: Input): Promise<InputFile | undefined> {
  let isOurs = false;
  try {
    isOurs = !PROSE.test(file.path) && mentionsOurGroup(file.realPath);
    return isOurs || isUsed ? await readFile(file) : undefined;
  } catch (error) {
    // A generator may well name an image.
    if (isOurs) input.findings.push(unreadable(file.path, error));
    else if (!isUsed) input.findings.push(aboutFile(file.path, 'note', `the file was not searched: ${causeOf(error)}`));
    return undefined;
  }
}

export async function readTree(found: Found): Promise<Tree> {
  const tree: Tree = { ...(await readFound(found)), reportOnly: [] };
  const isInUse = usersIn(tree);
  for (const other of found.others.filter(({ path }) => !isWorkFile(basename(path)))) {
    if (PACKED_CHART.test(other.path)) tree.findings.push(aboutFile(other.path, 'note', NOT_UNPACKED));
    const isUsed = isInUse(other);
    const file = await readOther(other, isUsed, tree);
    if (file) tree.files.push(file);
    if (file && !isUsed) tree.reportOnly.push(file.path);
  }
  return tree;
}
