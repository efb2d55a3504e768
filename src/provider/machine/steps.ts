// The three states of an InfraMachine: before its instance, with it, and on the way out.
import { verdict } from '../../conditions/verdicts.js';
import { asInfraMachine } from '../../instances/read.js';
import { idListOf } from '../../instances/same-id.js';
import { counted, quote } from '../../json/text.js';
import { setIn } from '../../json/update.js';
import { removeFinalizer } from '../../kube/finalizers.js';
import type { ObjectLike } from '../../kube/object.js';
import { optionalText } from '../checked.js';
import { waitingFor } from '../facts/template.js';
import { whileRequested, withNewRequest, withoutOldRequest } from '../resource/request.js';
import { notReady, type Step } from '../resource/step.js';
import type { Subject } from '../resource/subject.js';
import { withInstanceStatus } from '../steps/infra-machines.js';
import { launchFor } from './launch.js';
import { checkAddresses, type OwnInstance } from './own-instances.js';
import type { MachineInstance, MachineLaunch } from './types.js';

export type MachineStep<Instance = never> = Step<{ launch?: MachineLaunch; terminate?: Instance[] }>;

interface Surroundings {
  machine: ObjectLike;
  cluster: unknown;
  launchError: string | undefined;
}

function recordedIDOf({ object, path }: Subject): string | undefined {
  return optionalText(asInfraMachine(object).spec?.providerID, `${path}.spec.providerID`);
}

/** Once the spec has an ID, no other instance takes its place: the bootstrap data is spent, and the Machine has its Node. */
function gone(providerID: string): MachineStep {
  const message = `The instance ${quote(providerID)} is gone; delete the Machine to have it replaced`;
  return { ready: notReady('InstanceGone', message) };
}

function withoutInstance(subject: Subject, { machine, cluster, launchError }: Surroundings): MachineStep {
  const refused = launchError ? `; the cloud refused its launch: ${launchError}` : '';
  const ready = waitingFor('Instance', `the instance to show${refused}`);
  const wanted = whileRequested(subject);
  if (wanted) return { wanted, ready, waitsForCloud: true };
  const recorded = recordedIDOf(subject);
  if (recorded) return gone(recorded);
  const launch = launchFor(subject.self.name, machine, cluster);
  if ('status' in launch) return { ready: launch };
  return { wanted: withNewRequest(subject), ready, calls: { launch }, waitsForCloud: true };
}

function running(subject: Subject, own: OwnInstance, namesakes: number): MachineStep {
  const { providerID, isPending } = own.instance;
  const wanted = setIn(withoutOldRequest(subject), ['spec', 'providerID'], recordedIDOf(subject) ?? providerID);
  if (isPending) return { wanted, ready: waitingFor('Instance', 'the instance to start'), waitsForCloud: true };
  checkAddresses(own);
  // Any of them could have joined the cluster, so none is terminated before the Machine goes.
  const note = namesakes ? `The cloud has ${counted(namesakes, 'more instance')} of this name` : '';
  return { wanted: withInstanceStatus(wanted, own.instance), ready: verdict('Ready', 'True', 'Ready', note) };
}

export function upkeepStep(subject: Subject, instances: readonly OwnInstance[], around: Surroundings): MachineStep {
  if (instances.length === 0) return withoutInstance(subject, around);
  const recorded = recordedIDOf(subject);
  const alive = instances.filter(({ instance }) => !instance.isTerminating);
  const own = alive.find(({ instance }) => !recorded || idListOf([instance.providerID]).spellingsOf(recorded).length);
  if (own) return running(subject, own, alive.length - 1);
  if (recorded) return gone(recorded);
  return { ready: waitingFor('Instance', 'an earlier instance of this name to go'), waitsForCloud: true };
}

export function deletionStep<Instance extends MachineInstance>(
  subject: Subject,
  instances: readonly OwnInstance<Instance>[],
): MachineStep<Instance> {
  const ready = notReady('Deleting', 'Waiting for the instance to go');
  const wanted = whileRequested(subject);
  if (!wanted && instances.length === 0) return { wanted: removeFinalizer(subject.object, subject.finalizer), ready };
  const terminate = instances.map(({ instance }) => instance).filter(({ isTerminating }) => !isTerminating);
  return { wanted, ready, calls: { terminate }, waitsForCloud: true };
}
