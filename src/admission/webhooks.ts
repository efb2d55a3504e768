// Runs a kind's two webhooks. They see v1beta2, and what they answer is put into the version that was given.
import { ClusterApiError, underPath } from '../json/errors.js';
import { startsWith } from '../json/path.js';
import type { Fields } from '../json/read.js';
import type { Verdict } from '../json/remark.js';
import {
  type Default,
  type PatternCompiler,
  type Request,
  type Store,
  splitDefaults,
  withDefaults,
} from '../kinds/admission.js';
import { Annotation } from '../kube/names.js';
import { annotationOf } from '../kube/object.js';
import { defaultsInV1Beta1, verdictInV1Beta1 } from './in-v1beta1.js';
import { decode, type Received } from './receive.js';
import { webhooksOf } from './table.js';
import { isUnfilled } from './unfilled.js';

interface Context {
  old: Received | undefined;
  store: Store;
  compilePattern: PatternCompiler | undefined;
  isDryRun?: boolean;
}

export interface Mutation {
  /** With its defaults, in the version that was given. */
  object: Fields;
  /** What the validating webhook gets next. */
  request: Request<Fields>;
  /** Why a default could not be given. */
  verdicts: Verdict[];
}

export function requestFor(
  received: Received,
  { old, store, compilePattern, isDryRun = false }: Context,
): Request<Fields> {
  if (old && old.kind !== received.kind) {
    throw new ClusterApiError('Invalid', 'kind', `cannot change from ${old.kind}, got ${received.kind}`);
  }
  const isTopologyDryRun = isDryRun && annotationOf(received.object, Annotation.TopologyDryRun) !== undefined;
  return {
    object: decode(received),
    old: old && underPath('old', () => decode(old)),
    store,
    compilePattern,
    isTopologyDryRun,
  };
}

function inGivenVersion(verdicts: Verdict[], { kind, version }: Received): Verdict[] {
  return version === 'v1beta2' ? verdicts : verdicts.map((verdict) => verdictInV1Beta1(verdict, kind));
}

export function mutate(received: Received, request: Request<Fields>): Mutation {
  const { kind, version, object, mistyped, hasPlaceholders } = received;
  const steps: (Default | Verdict)[] = [];
  for (const hook of webhooksOf(kind)) for (const step of hook.defaults?.(request) ?? []) steps.push(step);
  if (steps.length === 0) return { object, request, verdicts: [] };
  const { defaults, verdicts } = splitDefaults(steps);
  const own = version === 'v1beta2' ? defaults : defaultsInV1Beta1(defaults, kind, object);
  // Writing over a value of the wrong type would hide the user's mistake, and a variable may bring the default itself.
  const possible = own.filter(
    ({ at }) => !mistyped.some((field) => startsWith(at, field)) && !(hasPlaceholders && isUnfilled(object, at)),
  );
  const defaulted = withDefaults(object, possible);
  return {
    object: defaulted,
    request: { ...request, object: request.object === object ? defaulted : withDefaults(request.object, defaults) },
    verdicts: inGivenVersion(verdicts, received),
  };
}

export function validate(received: Received, request: Request<Fields>): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const hook of webhooksOf(received.kind))
    for (const verdict of hook.validate?.(request) ?? []) verdicts.push(verdict);
  return inGivenVersion(verdicts, received);
}
