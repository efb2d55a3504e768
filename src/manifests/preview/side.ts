// One side of a comparison, as far as it can be read.
import { issueFrom } from '../../json/errors.js';
import { toPlainJsonWithNulls } from '../../json/plain-json.js';
import { isText } from '../../json/read.js';
import { rolesIn } from '../check/file-role.js';
import { collectFindings, errorAt, type Fault, type Findings, noteAt } from '../check/findings.js';
import { type Item, readItems } from '../check/inventory.js';
import { misnaming } from '../check/recognize.js';
import { isKustomizationPath } from '../read/file-paths.js';
import { findingOnLine } from '../read/findings.js';
import type { ManifestFile } from '../types.js';

export interface Side {
  objects: Item[];
  /** Kustomizations and their patches, which say how to build objects and are none themselves. */
  recipes: Item[];
  findings: Findings;
  /** False if an object may be hidden in what could not be read. */
  isWhole: boolean;
}

const HELM = 'a Helm template cannot be compared; compare the output of helm template instead';
const NOT_BUILT = 'kustomize was not run, so each file is judged as it is written; compare two builds to be sure';
const EMPTY = 'there is nothing to read; if there were no objects, give an empty List';

function isRecipe({ file, role, object }: Item): boolean {
  return role === 'patch' || isKustomizationPath(file.path) || (isText(object.op) && isText(object.path));
}

function isObject({ object }: Item): boolean {
  return isText(object.apiVersion) && isText(object.kind);
}

/** An object that is not checked because of a variable cannot be compared either. */
function faultsOf(item: Item): Fault[] {
  if (isRecipe(item)) return [];
  try {
    if (isObject(item)) toPlainJsonWithNulls(item.object);
    return misnaming(item.object).filter(({ level }) => level === 'error');
  } catch (error) {
    const { path, message } = issueFrom(error);
    return [errorAt([], `${path} ${message}`)];
  }
}

/** Says once, and on the first of the sides that has a kustomization, that none was built. */
export function noteUnbuilt(sides: readonly Side[]): void {
  for (const { recipes, findings } of sides) {
    const kustomization = recipes.find(({ file }) => isKustomizationPath(file.path));
    if (!kustomization) continue;
    findings.add(kustomization, noteAt([], NOT_BUILT));
    return;
  }
}

export function readSide(files: readonly ManifestFile[]): Side {
  const findings = collectFindings(files);
  const roleOf = rolesIn(files);
  const items = files.flatMap((file) => {
    const reading = readItems(file, roleOf(file.path));
    findings.addToFile(file, [
      ...reading.unreadable,
      ...reading.helmLines.map((line) => findingOnLine('error', line, HELM)),
    ]);
    // A command that fails prints nothing, or a line of its own, and that must not pass for a side with no objects.
    const isBlank = !/\bitems\b/.test(file.text) && !reading.items.some((item) => isObject(item) || isRecipe(item));
    if (files.length === 1 && isBlank && reading.unreadable.length + reading.helmLines.length === 0) {
      findings.addToFile(file, [findingOnLine('error', 1, EMPTY)]);
    }
    return reading.items.filter((item) => {
      const faults = faultsOf(item);
      for (const fault of faults) findings.add(item, fault);
      return faults.every(({ level }) => level !== 'error');
    });
  });
  return {
    objects: items.filter((item) => isObject(item) && !isRecipe(item)),
    recipes: items.filter(isRecipe),
    findings,
    isWhole: findings.byFile().every((file) => file.findings.every(({ level }) => level !== 'error')),
  };
}
