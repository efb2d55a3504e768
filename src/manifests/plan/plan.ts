// What is to change, before any text does. Steps that are linked are taken together or not at all.
import { isEqual } from '../../json/equal.js';
import { findingAt } from '../findings.js';
import type { Change } from '../objects/migrate-object.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import type { ParsedDocument } from '../read/document.js';
import { lineOf } from '../read/objects.js';
import type { Path } from '../read/tree.js';
import type { FiledObject } from './repository.js';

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

/** The steps of each document, by their path in it. */
export type Plan = Map<ParsedDocument, Map<string, Step>>;

export function stepFor(plan: Plan, object: FiledObject, at: Path = []): Step {
  const steps = plan.get(object.document) ?? new Map<string, Step>();
  const key = [...object.path, ...at].join('/');
  const step = steps.get(key) ?? { object, at, partners: [] };
  plan.set(object.document, steps.set(key, step));
  return step;
}

export function stepsOf(plan: Plan): Step[] {
  return [...plan.values()].flatMap((steps) => [...steps.values()]);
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

export function setTo(value: unknown): Change {
  return { value, relocations: [], notes: [] };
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

/** Gives each file the findings of its steps. */
export function report(plan: Plan): void {
  for (const { object, change, obstacle } of stepsOf(plan)) {
    const { findings } = object.file;
    if (obstacle) findings.push(findingAt(obstacle.level, object, obstacle.path, obstacle.message));
    else for (const { path, message } of change?.notes ?? []) findings.push(findingAt('note', object, path, message));
  }
}
