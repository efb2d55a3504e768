import { type InfraMachinePoolView, providerIDsOf } from '../../contract/read.js';
import { asInfraPool, asMachinePool } from '../../instances/read.js';
import { ClusterApiError } from '../../json/errors.js';
import { isAbsent, itemsOf } from '../../json/read.js';
import { fits } from '../../json/text.js';
import { MAX_INSTANCES, MAX_PROVIDER_ID } from '../../kube/limits.js';

/** The provider's pool, when it exists and could be read. */
export interface Provider extends InfraMachinePoolView {
  object: unknown;
}

export interface FollowedIDs {
  ids: readonly string[];
  /** Whether an ID that is not among them is known to be gone. Only then may a Node be retired. */
  isComplete: boolean;
}

const PATH = 'infraMachinePool.spec.providerIDList';

function requireWithinLimits(ids: readonly string[]): void {
  if (ids.length > MAX_INSTANCES) {
    throw new ClusterApiError('TooMany', PATH, `must have at most ${MAX_INSTANCES} IDs, got ${ids.length}`);
  }
  if (!ids.every((id) => fits(id, MAX_PROVIDER_ID))) {
    throw new ClusterApiError('TooLong', PATH, `must have IDs of at most ${MAX_PROVIDER_ID} characters`);
  }
}

function isID(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '';
}

/** Whether the provider's list can be taken to name every instance that it has. */
function isBelieved(provider: Provider, pool: unknown): boolean {
  const list = asInfraPool(provider.object).spec?.providerIDList ?? [];
  // A blank entry stands for an instance, and does not say which.
  if (!provider.provisioned || !Array.isArray(list) || !list.every(isID)) return false;

  const distinct = provider.providerIDList.length;
  if (provider.replicas === distinct) return true;
  // An ID that is there twice may have taken another's place, unless the count says that none is missing.
  if (distinct > 0) return distinct === list.length;
  // A provider that has lost its state looks empty, so an empty list needs a second witness and no contradiction.
  return isAbsent(asInfraPool(provider.object).status?.replicas) && asMachinePool(pool).spec?.replicas === 0;
}

/** The IDs that the pool should list. Without a provider to follow, it keeps its own. */
export function followProviderIDs(pool: unknown, provider: Provider | undefined): FollowedIDs {
  if (!provider) return { ids: [...providerIDsOf(pool)], isComplete: false };
  const listed = provider.providerIDList.filter(isID);
  requireWithinLimits(listed);
  const isComplete = isBelieved(provider, pool);
  const stored = itemsOf(asMachinePool(pool).spec?.providerIDList);
  if (stored.length === listed.length && listed.every((id, index) => id === stored[index])) {
    return { ids: listed, isComplete };
  }

  const known = providerIDsOf(pool);
  const added = listed.filter((id) => !known.has(id));
  const isSameSet = added.length === 0 && known.size === listed.length;
  if (isComplete && !isSameSet) return { ids: listed, isComplete };
  return { ids: [...known, ...added.slice(0, Math.max(MAX_INSTANCES - known.size, 0))], isComplete };
}
