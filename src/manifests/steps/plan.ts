// What is to change, before any text does. Steps that are linked are taken together or not at all.

import { isEqual } from '../../json/equal.js';
import type { Path } from '../../json/path.js';
import type { Change } from '../objects/change.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import type { ParsedDocument } from '../read/document.js';
import { findingAt } from '../read/findings.js';
import { lineOf, type ManifestObject } from '../read/objects.js';
import type { FiledObject, SourceFile } from '../read/repository.js';
import type { ManifestFinding } from '../types.js';

/** The change to one object, patch or field of a kustomization. */
export interface Step {
  object: FiledObject;
  /** The part of the object that changes. The paths of notes and obstacles start at the object all the same. */
  at: Path;
  change?: Change;
  /** The kustomization that `change` was worked out for. */
  decidedFor?: string | undefined;
  obstacle?: Obstacle;
  partners: Step[];
}

/** A reason not to take a step after all. */
export interface Objection {
  step: Step;
  obstacle: Obstacle;
}

export interface FiledFinding {
  file: SourceFile;
  finding: ManifestFinding;
}

/** What the second stage, planning, hands on. */
export interface Plan {
  /** The steps of each document, by their path in it. */
  steps: Map<ParsedDocument, Map<string, Step>>;
  /** What is to be said whichever steps are taken. */
  findings: FiledFinding[];
}

export function emptyPlan(): Plan {
  return { steps: new Map(), findings: [] };
}

export function stepFor(plan: Plan, object: FiledObject, at: Path = []): Step {
  const steps = plan.steps.get(object.document) ?? new Map<string, Step>();
  const key = [...object.path, ...at].join('/');
  const step = steps.get(key) ?? { object, at, partners: [] };
  plan.steps.set(object.document, steps.set(key, step));
  return step;
}

/** Whether a step answers for this very part of the object. */
export function hasStep(plan: Plan, { document, path }: ManifestObject, at: Path): boolean {
  return plan.steps.get(document)?.has([...path, ...at].join('/')) ?? false;
}

export function stepsOf(plan: Plan): Step[] {
  return [...plan.steps.values()].flatMap((steps) => [...steps.values()]);
}

export function isTaken(step: Step): step is Step & { change: Change } {
  return step.change !== undefined && step.obstacle === undefined;
}

export function report(plan: Plan, file: SourceFile, findings: readonly ManifestFinding[]): void {
  for (const finding of findings) plan.findings.push({ file, finding });
}

export function link(a: Step, b: Step): void {
  a.partners.push(b);
  b.partners.push(a);
}

/** Records what `work` gives. A patch is worked out once for each object that it applies to, and the results must agree. */
export function decide(step: Step, work: () => Change, kustomization?: string): void {
  const result = attempt(work);
  if (result instanceof Obstacle) step.obstacle ??= result;
  else if (!step.change) Object.assign(step, { change: result, decidedFor: kustomization });
  else if (!isEqual(step.change.value, result.value)) {
    const places = [...new Set([step.decidedFor, kustomization])].filter(Boolean).join(' and ');
    const message = `applies to several objects${places && `, in ${places}`}, and each needs it in another form; make a copy for each, and migrate again`;
    step.obstacle ??= new Obstacle(step.at, message);
  }
}

/** Holds back every step that is linked to one with an obstacle. */
export function holdBackPartners(plan: Plan): void {
  for (const cause of stepsOf(plan).filter((step) => step.obstacle)) {
    const where = `${cause.object.file.path}:${lineOf(cause.object, cause.obstacle?.path ?? [])}`;
    const pending = [cause];
    for (const step of pending) {
      for (const partner of step.partners) {
        if (partner.obstacle) continue;
        partner.obstacle = new Obstacle(partner.at, `must move together with ${where}; settle the finding there first`);
        pending.push(partner);
      }
    }
  }
}

function findingsOfStep({ object, change, obstacle }: Step): ManifestFinding[] {
  if (obstacle) return [findingAt(obstacle.level, object, obstacle.path, obstacle.message)];
  return (change?.notes ?? []).map(({ level = 'note', path, message }) => findingAt(level, object, path, message));
}

/** All that there is to say, once it is settled which steps are taken. */
export function findingsOf(plan: Plan): FiledFinding[] {
  const ofSteps = stepsOf(plan).flatMap((step) =>
    findingsOfStep(step).map((finding) => ({ file: step.object.file, finding })),
  );
  return [...plan.findings, ...ofSteps];
}
