// Turns the plan into text. A step whose text does not read back as planned is given up, with its partners.
import { isEqual } from '../../json/equal.js';
import { type EditFailure, editDocument, type Rewrite } from '../edit/edit-document.js';
import { indentsLists } from '../edit/source.js';
import { Obstacle } from '../objects/obstacle.js';
import { combined } from '../objects/relocations.js';
import type { ParsedDocument } from '../read/document.js';
import { isCollection, nodeAt, type Path, type SourceNode, valueAt } from '../read/tree.js';
import { holdBackPartners, type Plan, type Step } from './plan.js';
import type { SourceFile } from './repository.js';

/** After this many rounds a document that still fails is left whole, so that no input takes quadratic time. */
const MAX_ROUNDS = 3;

const SHARED_UNEVENLY =
  'its anchors, aliases or merge keys share a value that would not change in the same way everywhere; write that value out, and migrate again';
const OUTGROWN = 'its document would grow past the size limit; split it, and migrate again';
const NOT_EDITABLE = 'this way of writing YAML could not be edited safely; migrate the object by hand';

function pathOf({ object, at }: Step): Path {
  return [...object.path, ...at];
}

function rewriteOf(document: ParsedDocument, steps: readonly Step[]): Rewrite {
  const [first] = steps;
  if (first?.change && steps.length === 1 && pathOf(first).length === 0) return first.change;
  return combined(
    document.root.value,
    steps.flatMap((step) => (step.change ? [[pathOf(step), step.change] as const] : [])),
  );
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
function giveUp(document: ParsedDocument, steps: readonly Step[], failure: EditFailure, isLastRound: boolean): void {
  const { readBack, isTooLarge } = failure;
  const sharing = sharingNodes(document.root, new Set());
  const shares = (step: Step): boolean => {
    const node = nodeAt(document.root, pathOf(step));
    return !node || contains(node, sharing);
  };
  const misread = readBack ? steps.filter((step) => !isEqual(valueAt(readBack, pathOf(step)), step.change?.value)) : [];
  const suspects = [misread, steps.filter(shares)].find((found) => found.length > 0 && !isLastRound) ?? steps;
  const messageFor = (step: Step): string => (isTooLarge ? OUTGROWN : shares(step) ? SHARED_UNEVENLY : NOT_EDITABLE);
  for (const step of suspects) step.obstacle = new Obstacle(step.at, messageFor(step));
}

/** Whether the steps that are left could be taken. */
function editOrGiveUp(
  document: ParsedDocument,
  file: SourceFile,
  steps: readonly Step[],
  isLastRound: boolean,
): boolean {
  file.indentsLists ??= indentsLists(file.text);
  const edited = editDocument(document, rewriteOf(document, steps), file.indentsLists);
  if (edited.ok) file.edits.set(document.start, { end: document.start + document.text.length, text: edited.text });
  else giveUp(document, steps, edited, isLastRound);
  return edited.ok;
}

/** Gives the files their edits. */
export function carryOut(plan: Plan): void {
  const stepsTaken = new Map<ParsedDocument, number>();
  for (let round = 1, isSettled = false; !isSettled; round++) {
    holdBackPartners(plan);
    isSettled = true;
    for (const [document, stepsByPath] of plan) {
      const all = [...stepsByPath.values()];
      const steps = all.filter(({ change, obstacle }) => change && !obstacle);
      const file = all[0]?.object.file;
      if (!file || steps.length === (stepsTaken.get(document) ?? 0)) continue;
      if (editOrGiveUp(document, file, steps, round >= MAX_ROUNDS)) stepsTaken.set(document, steps.length);
      else isSettled = false;
    }
  }
}
