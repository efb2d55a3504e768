import type { Edits } from '../edit/edits.js';
import type { Planned } from '../plan/planned.js';
import type { Objection } from '../steps/plan.js';
import { proveBuilds } from './prove-builds.js';

/** Looks at what the steps that are taken would bring about, and objects to those that would do harm. */
type Proof = (planned: Planned, edits: Edits) => Objection[];

const PROOFS: readonly Proof[] = [proveBuilds];

/** The fourth stage. Each objection is to a step that is still taken, so there is an end to them. */
export function prove(planned: Planned, edits: Edits): Objection[] {
  return PROOFS.flatMap((proof) => proof(planned, edits)).filter(({ step }) => !step.obstacle);
}
