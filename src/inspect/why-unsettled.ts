// What an object's flags, counters and phase say is still to do. Many controllers have no condition for that.

import { replicaCounters, whyScaling } from '../instances/replica-counters.js';
import { legacyStatusOf, storedCounters, storedVersions } from '../instances/stored-counters.js';
import { versionRule } from '../instances/up-to-date.js';
import { countOf, isText, textOf } from '../json/read.js';
import { initializationOf, specOf } from '../kube/object.js';
import type { Subject } from './subject.js';
import { ACTIVITY_TYPES, findCondition } from './view.js';
import { isNeverReported } from './why-unmet.js';

/**
 * Kinds that say in so many words when they are ready: those of Cluster API's provider contracts, and Nodes. A list,
 * or the Status of a failed request, is here so that it never passes for an object that needs no status.
 */
const REPORTS_READINESS = /(Cluster|Machine|MachinePool|ControlPlane|(?<!Extension)Config|^Node|^Object|^Status|List)$/;

/** Kinds that only other objects refer to. */
const PASSIVE = /(Template|Identity|IPAddress)$/;

/** Kinds beside the contracts' that ask a controller for something, such as an IPAddressClaim or a HelmChartProxy. */
const REQUESTS = /(Claim|Config|Pool|Provider|Proxy|Remediation|VM|Zone)$/;

/** Pending, Provisioning, Scaling and their like. */
const PASSING_PHASE = /^(?!Running).*ing$/;

/** The flag by which the provider contracts say that an object is ready, in either version. */
function readyFlagOf({ object, kind, status, traits }: Subject): unknown {
  // The flags of a Cluster or a KubeadmControlPlane only say that it once came up, and differ between the versions.
  if (traits?.mustHold) return undefined;
  // This one has no other flag in v1beta1, and keeps this one in v1beta2.
  if (kind === 'DockerMachinePool') return status.ready;
  const { provisioned, dataSecretCreated, controlPlaneInitialized } = initializationOf(object);
  return provisioned ?? dataSecretCreated ?? status.ready ?? controlPlaneInitialized;
}

/**
 * Whether it has no status, and may well never get one, as a VSphereFailureDomain does not. Only its CRD could tell. But
 * whatever a cluster needs of a provider shows in the kinds of the contracts, so nothing has to wait for the others.
 */
export function isSilent({ object, kind, traits }: Subject): boolean {
  if (object.status || traits || !object.spec || PASSIVE.test(kind)) return false;
  const isOfProvider = textOf(object.apiVersion)?.includes('cluster.x-k8s.io/') || kind.endsWith('FailureDomain');
  return isOfProvider && !REPORTS_READINESS.test(kind) && !REQUESTS.test(kind);
}

function hasReported(subject: Subject): boolean {
  const { object, kind, status, phase, traits, conditions, summary } = subject;
  if (summary || phase === 'Running' || readyFlagOf(subject) === true) return true;
  if (traits?.hasNoStatus || PASSIVE.test(kind) || isSilent(subject)) return true;
  // A KubeadmControlPlane's counters are enough to judge it by.
  if (REPORTS_READINESS.test(kind) && !traits?.countsUpdated) return false;
  // Paused is written before any work is done.
  if (status.observedGeneration || conditions.some(({ type }) => type !== 'Paused')) return true;
  if (traits) return Boolean(status.replicas || status.expectedMachines);
  // An object without a spec, such as a Secret, asks nothing of a controller.
  return !object.spec || Object.keys(status).some((key) => key !== 'conditions');
}

export function whyUnreported(subject: Subject): string | undefined {
  if (!hasReported(subject)) return 'Waiting for a status';
  return !subject.traits && readyFlagOf(subject) === false ? `${subject.kind} is not ready` : undefined;
}

/** `2 of 3 replicas are ready`, if the count is known and too low. */
export function shortfall(count: number | undefined, desired: number, what: string): string | undefined {
  return count !== undefined && count < desired ? `${count} of ${desired} ${what}` : undefined;
}

function whyMiscounted(subject: Subject, desired: number): string | undefined {
  const { object, traits, conditions, summary } = subject;
  // Beside conditions such as ScalingUp, the legacy counters are of no use, and an absent counter says nothing.
  const isModern = conditions.some(({ type }) => ACTIVITY_TYPES.includes(type));
  const counters = isModern ? storedCounters(object) : replicaCounters(object);
  // Go leaves a legacy counter out when it is 0. A provider that says it is ready may have no such counter.
  const absent = isModern || (!traits && (summary || readyFlagOf(subject))) ? desired : 0;
  const {
    replicas,
    readyReplicas = absent,
    upToDateReplicas: counted = traits?.countsUpdated ? absent : desired,
  } = counters;
  const upToDateReplicas = conditions.some((one) => isNeverReported(subject, one)) ? desired : counted;
  const unavailable = countOf(legacyStatusOf(object).unavailableReplicas) ?? 0;
  const available = isModern ? counters.availableReplicas : Math.max(desired - unavailable, 0);
  return (
    whyScaling(replicas || absent, desired) ??
    shortfall(readyReplicas, desired, 'replicas are ready') ??
    shortfall(upToDateReplicas, desired, 'replicas are up to date') ??
    shortfall(available, desired, 'replicas are available') ??
    // The Go controller counts all of a pool's Machines as up to date, so that count is where one too many shows.
    whyScaling(upToDateReplicas, desired)
  );
}

function whyOutdated({ object, conditions }: Subject): string | undefined {
  if (findCondition(conditions, 'RollingOut')) return undefined;
  const outdatedBy = versionRule(object);
  return storedVersions(object)
    .map(({ version }) => outdatedBy(version))
    .find(isText);
}

function whyInPhase({ phase, traits }: Subject): string | undefined {
  if (!phase) return undefined;
  const isSettled = traits?.settledPhase ? phase === traits.settledPhase : !PASSING_PHASE.test(phase);
  return isSettled ? undefined : `The phase is ${phase}`;
}

export function whyUnsettled(subject: Subject): string | undefined {
  const { object, status } = subject;
  const desired = countOf(specOf(object).replicas);
  return (
    (desired === undefined ? undefined : (whyMiscounted(subject, desired) ?? whyOutdated(subject))) ??
    shortfall(countOf(status.currentHealthy) ?? 0, countOf(status.expectedMachines) ?? 0, 'Machines are healthy') ??
    whyInPhase(subject)
  );
}
