// A pool whose scaling group has its template, and whose instances run and have joined.
import { planScalingGroup } from 'cluster-api-ts/provider';
import { merged, NOW } from '../support/objects.js';
import { linesOf, newPool, patched, withoutMachines } from './scene.js';

export const secretOf = (token) => ({ metadata: { name: 'join' }, data: { value: btoa(token) } });

export const planGroup = (observed, options = {}) => planScalingGroup(observed, { now: NOW, ...options });

/** What was observed, once the plan's writes are stored and before the cloud shows any of its calls. */
export const recorded = (observed, options) => patched(observed, planGroup(observed, options));

export const newGroupPool = (replicas) => merged(newPool(replicas), { bootstrapSecret: secretOf('first') });

export function withGroup(observed = withoutMachines()) {
  const withSecret = merged(observed, { bootstrapSecret: secretOf('first') });
  const { stamps } = planGroup(withSecret).putTemplate;
  return merged(withSecret, { group: { size: observed.instances.length, stamps } });
}

/** What a plan asks of the cloud, and which objects it deletes. */
export function callsOf({ writes, putTemplate, setSize, terminate, deleteGroup }) {
  return [
    ...linesOf({ writes, launch: [], terminate: [] }).filter((line) => line.startsWith('delete')),
    putTemplate && 'put template',
    setSize !== undefined && `size ${setSize}`,
    ...terminate.map(({ instance, shrink }) => `${shrink ? 'shrink by' : 'replace'} ${instance.name}`),
    deleteGroup && 'delete group',
  ].filter(Boolean);
}
