// The second half of rendering: from a patched template to the object that the API server would store.
import { formatPath } from '../../json/errors.js';
import { getIn } from '../../json/read.js';
import { invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { setIn } from '../../json/update.js';
import type { Blueprint } from '../class/blueprint.js';
import { idOf } from '../desired/draft.js';
import type { PatchedDraft } from '../patch-cluster.js';
import { describeTarget } from '../patches/apply-patches.js';
import { carryOver } from '../patches/carry-over.js';
import { Misfit } from '../patches/json-patch.js';
import type { RenderedObject, RenderedPart } from '../rendering.js';
import type { Finding } from '../report.js';
import { type Applied, applyObject } from './apply-object.js';
import { stepBehind } from './blame.js';

/** The provider fills in an endpoint that its template leaves blank, so the controller does not claim it. */
function withoutBlankEndpoint(object: RenderedObject): RenderedObject {
  let result = object;
  for (const [key, blank] of Object.entries({ host: '', port: 0 })) {
    const path = ['spec', 'controlPlaneEndpoint', key];
    if (getIn(result, path) === blank) result = setIn(result, path, undefined);
  }
  return result;
}

function apply({ role, object, origin, patched }: PatchedDraft, { clusterClass }: Blueprint): Applied {
  if (role === 'cluster') return { object, verdicts: [] };
  const carried =
    origin && patched && clusterClass.spec.patches
      ? carryOver(patched.template, object, { role, form: origin.form })
      : object;
  if (carried instanceof Misfit)
    return { object, verdicts: patched?.failed ? [] : [invalid(carried.keys, carried.problem)] };
  if (patched?.failed) return { object: carried, verdicts: [] };
  return applyObject(role === 'infrastructure' || role === 'controlPlane' ? withoutBlankEndpoint(carried) : carried);
}

function findingOf(verdict: Verdict, draft: PatchedDraft, blueprint: Blueprint): Finding {
  const { object, origin, patched } = draft;
  const { at } = verdict;
  const part = idOf(draft);
  const fault = `${formatPath(at) || 'the object'} ${verdict.message}`;
  // What could not be worked out may be what makes the object valid.
  const type = verdict.type === 'issue' && patched?.exact === false && at[0] === 'spec' ? 'unchecked' : verdict.type;
  const step =
    patched && at.length > 0 && stepBehind(patched, origin?.form === 'instance' ? ['spec', 'template', ...at] : at);
  if (!origin || !step) {
    const subject = origin
      ? `the ${object.kind} made from ${describeTarget(draft, origin)}`
      : `the ${object.kind} for ${part}`;
    return { ...verdict, type, part, message: `in ${subject}, ${fault}` };
  }
  const message = `after the patch ${quote(step.patch)} does ${step.op} ${step.pointer} in ${describeTarget(draft, origin)}, ${fault}`;
  return { ...blueprint.place({ ...verdict, type, at: step.at, message }), part, patch: step.patch };
}

export function finishPart(draft: PatchedDraft, blueprint: Blueprint): { part: RenderedPart; findings: Finding[] } {
  const { role, worker, origin, patched } = draft;
  const { object, verdicts } = apply(draft, blueprint);
  const part = {
    id: idOf(draft),
    role,
    ...(worker !== undefined && { worker }),
    object,
    ...(origin && { template: origin.template.source }),
    patches: patched?.changedBy ?? [],
    exact: patched?.exact ?? true,
  };
  return { part, findings: verdicts.map((verdict) => findingOf(verdict, draft, blueprint)) };
}
