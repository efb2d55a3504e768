import { requireList, requireObject, requireOneOf, requireText } from '../../json/require.js';
import { compareText } from '../../json/text.js';
import { ADDRESS_TYPES } from '../../kinds/machine/constants.js';
import { MAX_ADDRESS, MAX_PROVIDER_ID } from '../../kube/limits.js';
import { type ListLookup, listLookupOf } from '../../kube/lookup.js';
import { optionalFlag, optionalText, requireName } from '../checked.js';
import type { MachineInstance } from './types.js';

/** An instance of the InfraMachine's name, and its place among the caller's arguments. */
export interface OwnInstance<Instance extends MachineInstance = MachineInstance> {
  instance: Instance;
  path: string;
}

function check({ instance, path }: OwnInstance): void {
  requireText(instance.providerID, MAX_PROVIDER_ID, `${path}.providerID`);
  optionalText(instance.failureDomain, `${path}.failureDomain`);
  optionalFlag(instance.isPending, `${path}.isPending`);
  optionalFlag(instance.isTerminating, `${path}.isTerminating`);
}

/** One bad address would have the API server refuse the whole status. A deletion needs none, and so skips this check. */
export function checkAddresses({ instance, path }: OwnInstance): void {
  for (const [index, item] of requireList(instance.addresses ?? [], `${path}.addresses`).entries()) {
    const { type, address } = requireObject(item, `${path}.addresses[${index}]`);
    requireOneOf(ADDRESS_TYPES, type, `${path}.addresses[${index}].type`);
    requireText(address, MAX_ADDRESS, `${path}.addresses[${index}].address`);
  }
}

/**
 * The instances of this name, by ID, or `undefined` if the listing could not be read. The ID alone would not do: a copy
 * of an InfraMachine's YAML has the original's, and its deletion would take the original's instance.
 */
export function ownInstancesOf<Instance extends MachineInstance>(
  listing: ListLookup<Instance>,
  name: string,
): OwnInstance<Instance>[] | undefined {
  const own = listLookupOf(listing, 'instances')
    ?.map((instance, index) => ({ instance, path: `instances[${index}]` }))
    .filter(({ instance, path }) => requireName(instance.name, `${path}.name`) === name);
  own?.forEach(check);
  return own?.sort((a, b) => compareText(a.instance.providerID, b.instance.providerID));
}
