import { messageOf } from '../json/errors.js';
import { isAbsent } from '../json/read.js';
import { requireList, requireObject, requireOneOf, requireText } from '../json/require.js';
import type { MachineAddress } from '../kinds/machine/common.js';
import { ADDRESS_TYPES } from '../kinds/machine/constants.js';
import { MAX_ADDRESS, MAX_PROVIDER_ID } from '../kube/limits.js';

/** What the caller found out about a machine's container. `error` is a string or a caught `Error`. */
export type ContainerState =
  | { state: 'absent' }
  | { state: 'stopped' }
  | { state: 'failed'; error: unknown }
  | { state: 'running'; providerID: string; addresses?: readonly MachineAddress[] | undefined };

/** How far the bootstrap commands have got. `error` is a string or a caught `Error`. */
export type BootstrapState = { state: 'pending' } | { state: 'failed'; error: unknown } | { state: 'succeeded' };

function requireAddress(value: unknown, index: number): MachineAddress {
  const path = `container.addresses[${index}]`;
  const { type, address } = requireObject(value, path);
  return {
    type: requireOneOf(ADDRESS_TYPES, type, `${path}.type`),
    address: requireText(address, MAX_ADDRESS, `${path}.address`),
  };
}

/** These values go into the object, so what the API server would refuse is refused here. */
export function requireContainer(value: unknown): ContainerState {
  const { state: given, error, providerID, addresses } = requireObject(value, 'container');
  const state = requireOneOf(['absent', 'stopped', 'failed', 'running'], given, 'container.state');
  if (state === 'failed') return { state, error: messageOf(error) };
  if (state !== 'running') return { state };
  return {
    state,
    providerID: requireText(providerID, MAX_PROVIDER_ID, 'container.providerID'),
    addresses: isAbsent(addresses) ? undefined : requireList(addresses, 'container.addresses').map(requireAddress),
  };
}

export function requireBootstrap(value: unknown): BootstrapState {
  const { state: given, error } = requireObject(value, 'bootstrap');
  const state = requireOneOf(['pending', 'failed', 'succeeded'], given, 'bootstrap.state');
  return state === 'failed' ? { state, error } : { state };
}
