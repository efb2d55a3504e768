import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { setCondition } from '../../conditions/write.js';
import { underPath } from '../../json/errors.js';
import { compareText } from '../../json/text.js';
import type { ClockOptions } from '../../json/time.js';
import { generationOf, nameOf, type ObjectLike } from '../../kube/object.js';
import type { Instance, Instances, MachineInstance } from '../facts/instances.js';

const UP_TO_DATE: ObservedCondition = verdict('UpToDate', 'True', 'UpToDate');

export function upToDateCondition({ outdatedBy }: Instance): ObservedCondition {
  return outdatedBy ? verdict('UpToDate', 'False', 'NotUpToDate', `* ${outdatedBy}`) : UP_TO_DATE;
}

/** Much cheaper than letting `setCondition` find out, and nearly every Machine is settled. */
function alreadySays({ object: machine, upToDate: stored }: MachineInstance, wanted: ObservedCondition): boolean {
  return (
    stored?.status === wanted.status &&
    stored.reason === wanted.reason &&
    stored.message === wanted.message &&
    stored.observedGeneration === generationOf(machine)
  );
}

/** The Machines whose UpToDate condition needs writing, with it set, by name. */
export function markMachines<M extends ObjectLike>(instances: Instances<M> | undefined, clock: ClockOptions): M[] {
  if (instances?.kind !== 'Machine') return [];
  const changed: M[] = [];
  instances.items.forEach((instance, index) => {
    const wanted = upToDateCondition(instance);
    if (alreadySays(instance, wanted)) return;
    const marked = underPath(`machines[${index}]`, () => setCondition(instance.object, wanted, clock));
    if (marked !== instance.object) changed.push(marked);
  });
  return changed.sort((a, b) => compareText(nameOf(a), nameOf(b)));
}
