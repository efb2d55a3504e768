// Turns the plan into text. A step whose text does not read back as planned is given up, with its partners.
import { isEqual } from '../../json/equal.js';
import { type Edited, editDocument } from '../edit/edit-document.js';
import { indentsLists } from '../edit/source.js';
import { Obstacle } from '../objects/obstacle.js';
import { withValuesAt } from '../objects/paths.js';
import type { ParsedDocument } from '../read/document.js';
import type { DocumentText } from '../read/split.js';
import { isCollection, memberOf, type Path, type SourceNode, valueAt } from '../read/tree.js';
import { holdBackPartners, type Plan, type Step } from './plan.js';
import type { SourceFile } from './repository.js';

/** After this many rounds a document that still fails is left whole, so that no input takes quadratic time. */
const MAX_ROUNDS = 3;

const SHARED_UNEVENLY =
  'its anchors, aliases or merge keys share a value that would not change in the same way everywhere; write that value out, and migrate again';
const NOT_EDITABLE = 'this way of writing YAML could not be edited safely; migrate the object by hand';

function pathOf({ object, at }: Step): Path {
  return [...object.path, ...at];
}

function liveSteps(plan: Plan, document: ParsedDocument): Step[] {
  return [...(plan.get(document)?.values() ?? [])].filter(({ change, obstacle }) => change && !obstacle);
}

export function editSteps(document: ParsedDocument, steps: readonly Step[], isListIndented: boolean): Edited {
  const value = withValuesAt(
    document.root.value,
    steps.map((step) => [pathOf(step), step.change?.value]),
  );
  const relocations = steps.flatMap((step) => {
    const path = pathOf(step);
    const own = step.change?.relocations ?? [];
    return path.length === 0
      ? own
      : own.map(({ from, to }) => ({ from: [...path, ...from], to: to && [...path, ...to] }));
  });
  return editDocument(document, { value, relocations }, isListIndented);
}

/** The aliases of a document and the nodes that they name. */
function sharingNodes(node: SourceNode, found: Set<SourceNode>): Set<SourceNode> {
  if (node.type === 'alias') found.add(node).add(node.target);
  if (isCollection(node)) for (const member of node.members) sharingNodes(member.node, found);
  return found;
}

function contains(node: SourceNode | undefined, wanted: ReadonlySet<SourceNode>): boolean {
  if (node && wanted.has(node)) return true;
  return isCollection(node) && node.members.some((member) => contains(member.node, wanted));
}

/** Puts an obstacle on the steps that are most likely to have spoiled the document. */
export function giveUp(
  document: ParsedDocument,
  steps: readonly Step[],
  readBack: unknown,
  isLastRound: boolean,
): void {
  const sharing = sharingNodes(document.root, new Set());
  const nodeOf = (step: Step): SourceNode | undefined =>
    pathOf(step).reduce<SourceNode | undefined>((node, key) => memberOf(node, key)?.node, document.root);
  const shares = (step: Step): boolean => !nodeOf(step) || contains(nodeOf(step), sharing);
  const misread = readBack ? steps.filter((step) => !isEqual(valueAt(readBack, pathOf(step)), step.change?.value)) : [];
  const suspects = [misread, steps.filter(shares)].find((found) => found.length > 0 && !isLastRound) ?? steps;
  for (const step of suspects) step.obstacle = new Obstacle(step.at, shares(step) ? SHARED_UNEVENLY : NOT_EDITABLE);
}

/** A text with new texts for some of its documents. */
export function spliced(text: string, newTexts: Iterable<readonly [DocumentText, string]>): string {
  let [result, copied] = ['', 0];
  for (const [document, newText] of [...newTexts].sort(([a], [b]) => a.start - b.start)) {
    result += text.slice(copied, document.start) + newText;
    copied = document.start + document.text.length;
  }
  return result + text.slice(copied);
}

/** The new text of each document that changes, and the number of steps that it has taken. */
type Results = Map<ParsedDocument, { text: string; steps: number }>;

function editFile(plan: Plan, file: SourceFile, results: Results, isLastRound: boolean): boolean {
  let isSettled = true;
  let isListIndented: boolean | undefined;
  for (const document of file.documents.values()) {
    if (document.state !== 'parsed') continue;
    const steps = liveSteps(plan, document);
    if (steps.length === (results.get(document)?.steps ?? 0)) continue;
    isListIndented ??= indentsLists(file.text);
    const edited = editSteps(document, steps, isListIndented);
    if (edited.ok) results.set(document, { text: edited.text, steps: steps.length });
    else giveUp(document, steps, edited.readBack, isLastRound);
    isSettled &&= edited.ok;
  }
  return isSettled;
}

function newTextOf({ text, documents }: SourceFile, results: Results): string {
  const newTexts = [...documents.values()].flatMap((document) => {
    const result = document.state === 'parsed' && results.get(document);
    return result ? [[document, result.text] as const] : [];
  });
  return spliced(text, newTexts);
}

/** The new text of each file. */
export function carryOut(plan: Plan, files: readonly SourceFile[]): Map<SourceFile, string> {
  const results: Results = new Map();
  for (let round = 1, isSettled = false; !isSettled; round++) {
    holdBackPartners(plan);
    isSettled = files.map((file) => editFile(plan, file, results, round >= MAX_ROUNDS)).every(Boolean);
  }
  return new Map(files.map((file) => [file, newTextOf(file, results)]));
}
