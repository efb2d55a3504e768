// The steps of a create or an update, in the API server's order: defaults, the schema, then the validating webhook.
import { isEqual } from '../json/equal.js';
import { startsWith, valueAt } from '../json/path.js';
import { isIssue, type Verdict } from '../json/remark.js';
import type { Store } from '../kinds/admission.js';
import type { ObjectLike } from '../kube/object.js';
import { compilePattern } from '../templates/pattern.js';
import { type Received, receive, schemaVerdicts, verdictFrom, withoutStatus } from './receive.js';
import { serverVerdicts } from './server-rules.js';
import { storeOf } from './store.js';
import { restsOnVariable } from './unfilled.js';
import { mutate, requestFor, validate } from './webhooks.js';

/** The options of `admit`. */
export interface AdmitOptions {
  /** The stored object, in either version, if this is an update. */
  old?: ObjectLike | undefined;
  /** What a webhook would look up, such as a Cluster's class or a class's Clusters, in either version. */
  objects?: readonly ObjectLike[] | undefined;
}

export interface ExamineOptions extends AdmitOptions {
  /** In place of `objects`, so that many calls share one index. */
  store?: Store | undefined;
  /** Whether the objects are manifests, in which a `${VARIABLE}` passes every rule that would need its value. */
  hasPlaceholders?: boolean | undefined;
}

export interface Examination {
  /** With its defaults, in the version that was given. */
  object: unknown;
  verdicts: Verdict[];
}

/** The server lets an update keep a value that its schema has come to refuse. */
function isKeptFault({ at, code }: Verdict, { object }: Received, old: Received | undefined): boolean {
  if (!old || old.object.apiVersion !== object.apiVersion) return false;
  const place = code === 'Required' || code === 'Duplicate' ? at.slice(0, -1) : at;
  return isEqual(valueAt(object, place), valueAt(old.object, place));
}

/** The rules took a value of the wrong type as absent, so what they say of it means nothing. */
function restsOnMistyped({ at, reads = [] }: Verdict, { mistyped }: Received): boolean {
  return mistyped.some((field) => [at, ...reads].some((path) => startsWith(path, field) || startsWith(field, path)));
}

function withoutExcused(verdicts: Verdict[], objects: readonly unknown[], options: ExamineOptions): Verdict[] {
  if (!options.hasPlaceholders) return verdicts;
  return verdicts.filter((verdict) => !isIssue(verdict) || !objects.some((one) => restsOnVariable(verdict, one)));
}

function examineReceived(received: Received, options: ExamineOptions): Examination {
  const { store = storeOf(options.objects), hasPlaceholders } = options;
  const old = options.old ? receive(options.old, { argument: 'old', hasPlaceholders }) : undefined;
  const mutation = mutate(received, requestFor(received, { old, store, compilePattern }));
  const { object } = mutation;
  // Defaults can mend what the schema refused, and never break what it accepted.
  const faults = received.faults.length ? schemaVerdicts(withoutStatus(object), received) : [];
  const newFaults = faults.filter((fault) => !isKeptFault(fault, received, old));
  const stops = withoutExcused([...mutation.verdicts, ...newFaults], [object], options);
  const ofWebhook = stops.some(isIssue) ? [] : validate(received, mutation.request);
  const sound = ofWebhook.filter((verdict) => !restsOnMistyped(verdict, received));
  const verdicts = [
    ...stops,
    ...withoutExcused(serverVerdicts(object, received.kind), [object], options),
    ...withoutExcused(sound, [object, old?.object], options),
    ...received.unknownFields,
  ];
  return { object, verdicts };
}

/** `admit`, with paths that are still lists of keys. */
export function examine(given: unknown, options?: ExamineOptions): Examination {
  let received: Received | undefined;
  try {
    received = receive(given, { hasPlaceholders: options?.hasPlaceholders });
    return examineReceived(received, options ?? {});
  } catch (error) {
    const object = received?.object ?? given;
    // What is no object of ours may be no JSON either, and cannot be searched for variables.
    const verdicts = [...(received?.faults ?? []), verdictFrom(error)];
    return { object, verdicts: withoutExcused(verdicts, [received?.object], options ?? {}) };
  }
}
