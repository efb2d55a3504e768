// A class's patches, applied to the template of one part.

import { isEqual } from '../../json/equal.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import type { At, Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { ClassJsonPatch, PatchDefinition } from '../../kinds/cluster-class/common.js';
import type { ClassPatch } from '../../kinds/cluster-class/v1beta2.js';
import { ownKindOf } from '../../kinds/table.js';
import { type Draft, idOf, type Origin, type Scope } from '../desired/draft.js';
import { describeSource, type Finding } from '../report.js';
import { templateToPatch } from './carry-over.js';
import type { Failure } from './evaluator.js';
import { applyOperation, keysOf, Misfit, type Operation, withParents } from './json-patch.js';
import { selects } from './selector.js';

/** An operation of the class, as it was carried out. */
export interface Step extends Operation {
  patch: string;
  pointer: string;
  at: At;
}

export interface Patched {
  /** As far as patching got. */
  template: Fields;
  /** The patches that select the template and are enabled for it, and those of them that changed it. */
  enabled: string[];
  changedBy: string[];
  steps: Step[];
  /** False once something unknown may have changed the template. */
  exact: boolean;
  /** The controller stops at the first fault, and so do we. */
  failed: boolean;
  findings: Finding[];
}

interface Job {
  scope: Scope;
  draft: Draft;
  origin: Origin;
  variables: Fields;
  result: Patched;
}

/** `KubeadmConfigTemplate "join" for machineDeployment[web].bootstrap`. */
export function describeTarget(draft: Draft, { template }: Origin): string {
  return `${describeSource(template.source)} for ${idOf(draft)}`;
}

function report({ scope, draft, result }: Job, patch: string, type: Verdict['type'], at: At, message: string): void {
  result.findings.push({ ...scope.blueprint.place({ type, code: 'Invalid', at, message }), part: idOf(draft), patch });
}

/** A template past a limit almost surely runs away, so it is an issue. But what Go makes of it stays unknown. */
function reportFailure(job: Job, patch: string, { cause, problem }: Failure, at: At, lead: string): void {
  report(job, patch, cause === 'unsupported' ? 'unchecked' : 'issue', at, `${lead}: ${problem}`);
  if (cause === 'fault') job.result.failed = true;
  else job.result.exact = false;
}

/** A provider's defaults may supply a parent that its template lacks, and an unknown patch may supply anything. */
function excuseFor({ origin, result }: Job, { op }: Operation, { problem }: Misfit): string | undefined {
  if (!result.exact) return 'an earlier step that is not known may have changed that';
  const mayBeDefaulted = problem === 'does not exist' && !ownKindOf(origin.template.reference);
  return mayBeDefaulted && op === 'add' ? "only its provider's defaults can supply it" : undefined;
}

function applyStep(job: Job, document: unknown, step: Step, attempt: string): unknown {
  const applied = applyOperation(document, step);
  if (!(applied instanceof Misfit)) return applied;
  const excuse = excuseFor(job, step, applied);
  if (!excuse) {
    report(job, step.patch, 'issue', step.at, `the patch ${quote(step.patch)} cannot ${attempt}: ${applied}`);
    job.result.failed = true;
    return document;
  }
  report(
    job,
    step.patch,
    'unchecked',
    step.at,
    `the patch ${quote(step.patch)} may fail to ${attempt}: ${applied}, and ${excuse}`,
  );
  const assumed =
    step.op === 'remove' ? document : applyOperation(withParents(document, step.keys), { ...step, op: 'add' });
  return assumed instanceof Misfit ? document : assumed;
}

function applyJsonPatch(
  job: Job,
  document: unknown,
  operation: ClassJsonPatch,
  { patch, at }: Pick<Step, 'patch' | 'at'>,
): unknown {
  const { op, path: pointer } = operation;
  const attempt = `${op} ${pointer} in ${describeTarget(job.draft, job.origin)}`;
  const outcome = job.scope.blueprint.evaluator.operationValue(operation, job.variables);
  if (outcome.ok) {
    const step = { op, keys: keysOf(pointer), value: outcome.value, patch, pointer, at };
    job.result.steps.push(step);
    return applyStep(job, document, step, attempt);
  }
  const verb = outcome.cause === 'unsupported' ? 'has an unknown value to' : 'cannot';
  reportFailure(job, patch, outcome, [...at, 'valueFrom'], `the patch ${quote(patch)} ${verb} ${attempt}`);
  return document;
}

/** Only `spec` is kept of what a definition does, and not even that if the definition removes it. */
function applyDefinition(job: Job, patch: string, { jsonPatches }: PatchDefinition, at: At): void {
  const { result } = job;
  let document: unknown = result.template;
  for (const [index, operation] of jsonPatches.entries()) {
    if (!result.failed)
      document = applyJsonPatch(job, document, operation, { patch, at: [...at, 'jsonPatches', index] });
  }
  const { spec } = fieldsOf(document);
  if (spec !== undefined) result.template = { ...result.template, spec };
}

function isEnabled(job: Job, { name, enabledIf }: ClassPatch, at: At): boolean {
  if (!enabledIf) return true;
  const outcome = job.scope.blueprint.evaluator.templateValue(enabledIf, job.variables);
  if (outcome.ok) return outcome.value === true;
  const lead = `cannot tell whether the patch ${quote(name)} is enabled in ${describeTarget(job.draft, job.origin)}`;
  reportFailure(job, name, outcome, [...at, 'enabledIf'], lead);
  return false;
}

function applyPatch(job: Job, patch: ClassPatch, at: At): void {
  const { draft, origin, result } = job;
  // An extension gets every template, whatever `enabledIf` says.
  if (patch.external?.generatePatchesExtension) result.exact = false;
  const chosen = [...(patch.definitions ?? []).entries()].filter(([, { selector }]) =>
    selects(selector, draft.role, origin),
  );
  if (chosen.length === 0 || !isEnabled(job, patch, at)) return;
  const before = result.template;
  for (const [index, definition] of chosen) applyDefinition(job, patch.name, definition, [...at, 'definitions', index]);
  result.enabled.push(patch.name);
  if (!isEqual(before, result.template)) result.changedBy.push(patch.name);
}

export function applyPatches(scope: Scope, draft: Draft, origin: Origin, variables: Fields): Patched {
  const { served = {}, exact } = origin.template;
  const template = templateToPatch(served, draft.object, origin.form);
  const result: Patched = { template, enabled: [], changedBy: [], steps: [], exact, failed: false, findings: [] };
  for (const [index, patch] of (scope.blueprint.clusterClass.spec.patches ?? []).entries()) {
    if (!result.failed) applyPatch({ scope, draft, origin, variables, result }, patch, ['spec', 'patches', index]);
  }
  return result;
}
