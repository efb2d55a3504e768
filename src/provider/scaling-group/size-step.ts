// The next change of a group's size. It grows by a number, and shrinks by naming instances: given a smaller size, the
// cloud would choose one itself, and not drain it.
import { type Dated, isRecent, namesThatFit, recordedNow, type SizeStep } from '../facts/in-flight.js';
import type { CloudInstance } from '../observed.js';
import type { Pass } from '../steps/begin.js';
import type { Decision } from '../steps/decide.js';
import type { Capacity } from './capacity.js';
import type { Termination } from './types.js';

export interface SizePlan<Instance extends CloudInstance> {
  setSize: number | undefined;
  terminate: Termination<Instance>[];
  /** What to record. */
  record: { sizeStep: SizeStep | undefined; mismatch: Dated | undefined };
}

/** The size that the decision calls for, before any instance is terminated. */
export function wantedSizeOf(pass: Pass, capacity: Capacity, { add, spare, desired = 0 }: Decision): number {
  const { size, running, unchanged } = capacity;
  if (add > 0) return Math.max(size, running) + add;
  // Someone has set the size below the replicas, and the cloud is about to stop instances that are wanted.
  if (size < desired && size < running) return running;
  // A place that looks unfilled may hold an instance that is not listed yet.
  return spare > 0 && !isRecent(pass.context, unchanged().at) ? size - spare : size;
}

export interface SizeRequest<Instance> {
  /** `undefined` if the size is an autoscaler's, which terminations then leave as it is. */
  wanted: number | undefined;
  doomed: readonly Instance[];
  /** Whether the planner is waiting for the size and the listing to stay as they are. */
  isWatching: boolean;
}

export function planSize<Instance extends CloudInstance>(
  { context }: Pass,
  { size, running, step, unchanged }: Capacity,
  { wanted, doomed, isWatching }: SizeRequest<Instance>,
): SizePlan<Instance> {
  if (step) return { setSize: undefined, terminate: [], record: { sizeStep: step, mismatch: undefined } };
  const terminated = namesThatFit(doomed.map(({ name }) => name));
  // Growing by as many as go would end at the size it began with, and nothing would show whether it had been done.
  const next = wanted === undefined || wanted - size === terminated.length ? size : wanted;
  // Instances beyond the size take no place in it, so they give none back.
  const keeping = wanted === undefined ? terminated.length : Math.max(running - next, 0);
  const terminate = doomed
    .slice(0, terminated.length)
    .map((instance, index) => ({ instance, shrink: index >= keeping }));
  const setSize = next === size ? undefined : next;
  if (setSize === undefined && terminate.length === 0) {
    return { setSize, terminate, record: { sizeStep: undefined, mismatch: isWatching ? unchanged() : undefined } };
  }
  const final = wanted === undefined ? undefined : next - terminate.filter(({ shrink }) => shrink).length;
  const sizeStep = { at: recordedNow(context), size: final, terminated };
  return { setSize, terminate, record: { sizeStep, mismatch: undefined } };
}
