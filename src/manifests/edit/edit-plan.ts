// Turns the plan into text. A step whose text does not read back as planned is given up, with its partners.

import { isEqual } from '../../json/equal.js';
import { groupBy } from '../../json/group-by.js';
import { memoizeWeakly } from '../../json/memoize.js';
import { type Path, valueAt } from '../../json/path.js';
import { type Rewrite, setTo } from '../objects/change.js';
import { Obstacle } from '../objects/obstacle.js';
import { combined } from '../objects/relocations.js';
import type { ParsedDocument } from '../read/document.js';
import type { SourceFile } from '../read/repository.js';
import { isCollection, nodeAt, type SourceNode } from '../read/tree.js';
import { holdBackPartners, isTaken, link, type Plan, type Step, stepFor, stepsOf } from '../steps/plan.js';
import { type Edited, type EditFailure, editDocument } from './edit-document.js';
import { type Edits, editedText } from './edits.js';
import { indentsLists } from './source.js';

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

const fileIndentsLists = memoizeWeakly(({ text }: SourceFile): boolean => indentsLists(text));

function editSteps(document: ParsedDocument, file: SourceFile, steps: readonly Step[]): Edited {
  return editDocument(document, rewriteOf(document, steps), fileIndentsLists(file));
}

function depthOf({ host }: SourceFile): number {
  return host ? depthOf(host.object.file) + 1 : 0;
}

/** The new text of a string inside an object is a step of that object, tied to the steps inside the string. */
function planHosts(plan: Plan, edits: Edits, depth: number): void {
  const inner = [...edits.values()].filter(({ file }) => depthOf(file) === depth);
  for (const [file, own] of groupBy(inner, (edit) => edit.file)) {
    const text = editedText(file, own);
    if (!file.host || text === file.text) continue;
    const step = stepFor(plan, file.host.object, file.host.at);
    if (!step.change) for (const partner of own.flatMap((edit) => edit.steps)) link(step, partner);
    step.change = setTo(text);
  }
}

/** Brings the edits at one depth up to date. False if a step had to be given up. */
function editAtDepth(plan: Plan, edits: Edits, depth: number, isLastRound: boolean): boolean {
  let isSettled = true;
  for (const [document, stepsByPath] of plan.steps) {
    const all = [...stepsByPath.values()];
    const file = all[0]?.object.file;
    if (!file || depthOf(file) !== depth) continue;
    const steps = all.filter(isTaken);
    const changes = steps.map((step) => step.change);
    if (isSameList(changes, edits.get(document)?.changes ?? [])) continue;
    const edited = editSteps(document, file, steps);
    const { start, text } = document;
    if (edited.ok) edits.set(document, { file, steps, changes, start, end: start + text.length, text: edited.text });
    else giveUp(document, steps, edited, isLastRound);
    isSettled &&= edited.ok;
  }
  return isSettled;
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** The third stage. `earlier` spares the work for the documents whose steps are the same as they were. */
export function editPlan(plan: Plan, earlier?: Edits): Edits {
  const edits: Edits = new Map(earlier);
  const deepest = stepsOf(plan).reduce((most, { object }) => Math.max(most, depthOf(object.file)), 0);
  for (let round = 1, isSettled = false; !isSettled; round++) {
    holdBackPartners(plan);
    isSettled = true;
    for (let depth = deepest; depth >= 0 && isSettled; depth--) {
      isSettled = editAtDepth(plan, edits, depth, round >= MAX_ROUNDS);
      if (isSettled && depth > 0) planHosts(plan, edits, depth);
    }
  }
  return edits;
}
