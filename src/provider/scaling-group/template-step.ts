// Keeps a group's template in step with the pool and with its bootstrap Secret.
import type { ObservedCondition } from '../../conditions/read.js';
import { fnv1a32, fnv1a64 } from '../../json/fnv.js';
import { isFields } from '../../json/read.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { lookupOf } from '../../kube/lookup.js';
import { nameOf } from '../../kube/object.js';
import { optionalFields, optionalText } from '../checked.js';
import { type Dated, isRecent, recordedNow } from '../facts/in-flight.js';
import { type InstanceTemplate, lagObstacleOf, waitingFor } from '../facts/template.js';
import type { Pass } from '../steps/begin.js';
import type { GroupTemplate, ScalingGroup } from './types.js';

/** Stands for all of a template. It changes with the join token, so it never decides whether an instance is outdated. */
const TEMPLATE_STAMP = 'cluster-api-ts/template';

export interface TemplateStep {
  put: GroupTemplate | undefined;
  /** What to record: the template that the group does not show yet. */
  pending: Dated | undefined;
  /** Why the group would not make its next instance from the present template. */
  obstacle: ObservedCondition | undefined;
}

/** `undefined` if the Secret is not there, or is not the one that the template names. */
function secretDataOf(given: unknown, name: string): { value: string; format: string | undefined } | undefined {
  const secret = lookupOf(given, 'bootstrapSecret');
  if (!isFields(secret) || nameOf(secret) !== name) return undefined;
  const data = optionalFields(secret.data, 'bootstrapSecret.data');
  const value = optionalText(data.value, 'bootstrapSecret.data.value');
  return value ? { value, format: optionalText(data.format, 'bootstrapSecret.data.format') } : undefined;
}

/** Says what is wrong with a Secret that gave no data. */
function secretObstacleOf(secret: unknown, name: string): ObservedCondition {
  const wait = (detail: string): ObservedCondition => waitingFor('BootstrapData', `the Secret ${name}${detail}`);
  if (secret === 'unreadable') return wait(', which could not be read');
  if (!isFields(secret)) return wait('');
  return wait(nameOf(secret) === name ? ' to have data.value' : ', but the provider passed another');
}

/** Puts nothing, and keeps the record of the last template for as long as a deletion might have to watch for it. */
export function leaveTemplate({ inventory }: Pass): TemplateStep {
  return { put: undefined, pending: inventory.inFlight.template, obstacle: undefined };
}

export function planTemplate(
  { context, inventory }: Pass,
  template: InstanceTemplate,
  { group, bootstrapSecret }: { group: ScalingGroup | undefined; bootstrapSecret: unknown },
): TemplateStep {
  const last = inventory.inFlight.template;
  const pending = last && isRecent(context, last.at) ? last : undefined;
  const { version, dataSecretName } = template;
  const data = dataSecretName === undefined ? undefined : secretDataOf(bootstrapSecret, dataSecretName);
  const missing =
    dataSecretName && !data
      ? secretObstacleOf(bootstrapSecret, dataSecretName)
      : lagObstacleOf(template, inventory.members, group?.stamps);
  if (missing) return { put: undefined, pending, obstacle: missing };

  const failureDomains = template.failureDomains.toSorted();
  // The digest goes into tags that anyone may read. A longer hash of the data would give away too much of the token.
  const dataHash = fnv1a32(JSON.stringify(data ?? ''));
  const digest = fnv1a64(JSON.stringify([template.stamps, failureDomains, dataHash])).toString(16);
  // If another template was put a moment ago, a group that shows this one is out of date.
  const isShown = group?.stamps[TEMPLATE_STAMP] === digest && (pending?.digest ?? digest) === digest;
  if (isShown) return { put: undefined, pending: undefined, obstacle: undefined };

  const obstacle = waitingFor('ScalingGroup', 'the scaling group to have the present template');
  if (pending?.digest === digest) return { put: undefined, pending, obstacle };
  const stamps = { ...template.stamps, [TEMPLATE_STAMP]: digest };
  return {
    put: dropUndefinedInPlace({ version, userData: data?.value, failureDomains, stamps }),
    pending: { at: recordedNow(context), digest },
    obstacle,
  };
}
