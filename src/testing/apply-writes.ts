// Named imports of this package pass the type checker and then crash in native ESM.
import jsonPatch from 'fast-json-patch';
import type { InfraKind } from '../contract/infra-kind.js';
import { describeIssue, messageOf } from '../json/errors.js';
import { fieldsOf } from '../json/read.js';
import { requireList, requireObject, requireOneOf, requireString } from '../json/require.js';
import { type ClockOptions, nowOf } from '../json/time.js';
import { withFields } from '../json/update.js';
import type { Write } from '../patch/write.js';
import { asReceived } from './as-received.js';
import { isRefusal, type Refusal, refusal } from './refusal.js';
import { find, requireStore, type Store, type StoredObject } from './store.js';
import { insert, isCoreKind, remove, update, type Validate, withBookkeeping } from './verbs.js';

/** The options of `applyWrites`. */
export interface ApplyOptions extends ClockOptions {
  /** Your own kinds. A write that would leave an object of one of them invalid is refused. */
  kinds?: readonly InfraKind[] | undefined;
}

/** What a list of writes has led to. */
export interface ApplyResult {
  /** The store after the last write that succeeded. */
  store: Store;
  /** Why the first write that failed did so, if any did. Those after it were not tried. */
  refusal?: Refusal & { write: Write };
}

type WriteOf<Verb> = Extract<Write, { verb: Verb }>;

interface Server {
  now: number;
  validate: Validate;
}

function validatorOf(kinds: readonly InfraKind[]): Validate {
  for (const [index, kind] of requireList(kinds, 'kinds').entries()) requireObject(kind, `kinds[${index}]`);
  return (object) => {
    const result = kinds.find(({ kind }) => kind === object.kind)?.parse(object);
    return result && !result.ok ? `is invalid: ${result.issues.map(describeIssue).join('; ')}` : undefined;
  };
}

function create(store: Store, given: StoredObject, { now, validate }: Server): Store | Refusal {
  const about = { kind: given.kind, name: given.metadata.name };
  if (find(store, given.kind, given.metadata)) return refusal('AlreadyExists', about, 'already exists');
  // Only a Node may bring its status with it.
  const object = isCoreKind(given) ? given : withFields(given, { status: undefined });
  return insert(store, withBookkeeping(object), now, validate);
}

function patched(before: StoredObject, { patch, target }: WriteOf<'patch'>): StoredObject | Refusal {
  try {
    // The library would put the patch's own values into the document, and change them there.
    const { newDocument } = jsonPatch.applyPatch(jsonPatch.deepClone(before), jsonPatch.deepClone(patch), true);
    return asReceived(newDocument, 'object');
  } catch (error) {
    return refusal('Invalid', target, `cannot take the patch: ${messageOf(error).split('\n')[0]}`);
  }
}

function patch(store: Store, before: StoredObject, write: WriteOf<'patch'>, { validate }: Server): Store | Refusal {
  const { target, subresource } = write;
  const after = patched(before, write);
  if (!('metadata' in after)) return after;
  const differs = (field: keyof StoredObject['metadata']): boolean => after.metadata[field] !== before.metadata[field];
  if (differs('name') || differs('namespace')) return refusal('BadRequest', target, 'cannot be renamed or moved');
  if (differs('resourceVersion')) return refusal('Conflict', target, 'has changed since it was read');
  if (subresource) return update(store, before, withFields(before, { status: after.status }), validate);
  if (after.kind !== before.kind || (after.metadata.uid && differs('uid'))) {
    return refusal('Invalid', target, 'cannot change its kind or uid');
  }
  if (!before.metadata.deletionTimestamp && differs('deletionTimestamp')) {
    return refusal('Invalid', target, 'cannot be deleted by a patch');
  }
  return update(store, before, withFields(after, { status: before.status }), validate);
}

function apply(store: Store, write: Write, path: string, server: Server): Store | Refusal {
  requireOneOf(['create', 'patch', 'delete'], requireObject(write, path).verb, `${path}.verb`);
  const { kind } = fieldsOf(write.verb === 'create' ? write.object : requireObject(write.target, `${path}.target`));
  requireOneOf([kind === 'Node' ? 'workload' : 'management'], write.cluster, `${path}.cluster`);
  if (write.verb === 'create') return create(store, asReceived(write.object, `${path}.object`), server);

  const { target } = write;
  requireString(target.name, `${path}.target.name`);
  const stored = find(store, requireString(kind, `${path}.target.kind`), target);
  if (!stored || stored.apiVersion !== target.apiVersion) {
    return refusal('NotFound', target, stored ? `is stored as ${stored.apiVersion}` : 'was not found');
  }
  if (write.verb === 'patch') return patch(store, stored, write, server);
  if (target.uid && target.uid !== stored.metadata.uid) return refusal('Conflict', target, 'has another uid');
  return remove(store, stored, server.now);
}

/**
 * Applies a plan's writes in order as the API server would, and stops at the first that it would refuse.
 *
 * @throws {ClusterApiError} If an argument is wrong, or a write is meant for the other cluster.
 * @example
 * const { store: next, refusal } = applyWrites(store, plan.writes, { now });
 * if (!refusal) for (const launch of plan.launch) cloud.launch(launch);
 */
export function applyWrites(store: Store, writes: readonly Write[], options: ApplyOptions): ApplyResult {
  const server = { now: nowOf(options), validate: validatorOf(options.kinds ?? []) };
  let latest = requireStore(store);
  for (const [index, write] of requireList(writes, 'writes').entries()) {
    const outcome = apply(latest, write, `writes[${index}]`, server);
    if (isRefusal(outcome)) return { store: latest, refusal: { ...outcome, write } };
    latest = outcome;
  }
  return { store: latest };
}
