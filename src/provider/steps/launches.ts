import { dropUndefinedInPlace } from '../../json/update.js';
import { type PoolCandidate, pendingCandidate } from '../facts/candidates.js';
import type { Context } from '../facts/context.js';
import { type PendingLaunch, recordedNow } from '../facts/in-flight.js';
import { instanceNameOf, newSuffixes } from '../facts/instance-names.js';
import type { InstanceTemplate } from '../facts/template.js';
import type { Launch } from '../plan.js';
import type { Pass } from './begin.js';
import type { Decision } from './decide.js';

/** One miss may be a crash of the controller, which is no reason to leave a domain short. */
const TRIES_PER_DOMAIN = 2;

/** What a launch was made from is judged once the cloud lists it. */
export function launchesUnderWay({ context, inventory: { inFlight } }: Pass): PoolCandidate[] {
  return inFlight.launching.map(({ suffix, launchedAt, failureDomain }) => {
    const name = instanceNameOf(context, suffix);
    return pendingCandidate({
      name,
      isDeleting: inFlight.removing.has(name),
      createdMillis: launchedAt,
      failureDomain,
    });
  });
}

function hasHadItsTries(domain: string, failedIn: readonly string[]): boolean {
  return failedIn.filter((one) => one === domain).length >= TRIES_PER_DOMAIN;
}

/** Where a launch that never showed has failed. Once every domain has had its tries, they start again. */
function failuresOf({ failedIn, failureDomain }: PendingLaunch, domains: readonly string[]): string[] {
  const failures = [...failedIn, failureDomain ?? ''].filter((domain) => domains.includes(domain));
  return domains.length < 2 || domains.every((domain) => hasHadItsTries(domain, failures)) ? [] : failures;
}

/** Each call gives the domain with the fewest instances that will stay, and of those the one with the fewest in all. */
function domainPicker(
  domains: readonly string[],
  candidates: readonly PoolCandidate[],
): (failedIn: readonly string[]) => string | undefined {
  const loads = new Map(domains.map((name) => [name, { name, staying: 0, all: 0 }]));
  for (const { failureDomain, isDeleting, isOutdated } of candidates) {
    const load = loads.get(failureDomain ?? '');
    if (!load || isDeleting) continue;
    load.all++;
    if (!isOutdated) load.staying++;
  }
  return (failedIn) => {
    const open = [...loads.values()].filter(({ name }) => !hasHadItsTries(name, failedIn));
    const [emptiest] = open.sort((a, b) => a.staying - b.staying || a.all - b.all);
    if (!emptiest) return undefined;
    emptiest.staying++;
    emptiest.all++;
    return emptiest.name;
  };
}

/** The names of launches that never showed are used first, in case the cloud has those instances after all. */
export function nextLaunches(
  { context, inventory }: Pass,
  { failureDomains }: InstanceTemplate,
  { add, candidates }: Decision,
): PendingLaunch[] {
  if (add <= 0) return [];
  const taken = new Set(candidates.map(({ name }) => name));
  const retries = inventory.overdue.slice(0, add);
  const failures = new Map(retries.map((launch) => [launch.suffix, failuresOf(launch, failureDomains)]));
  for (const suffix of newSuffixes(context)) {
    if (failures.size === add) break;
    if (!failures.has(suffix) && !taken.has(instanceNameOf(context, suffix))) failures.set(suffix, []);
  }
  const pickDomain = domainPicker(failureDomains, candidates);
  const launchedAt = recordedNow(context);
  return Array.from(failures, ([suffix, failedIn]) => ({
    suffix,
    failureDomain: pickDomain(failedIn),
    failedIn,
    launchedAt,
  }));
}

export function launchOf(context: Context, template: InstanceTemplate, pending: PendingLaunch): Launch {
  return dropUndefinedInPlace({
    name: instanceNameOf(context, pending.suffix),
    version: template.version,
    dataSecretName: template.dataSecretName,
    failureDomain: pending.failureDomain,
    stamps: { ...template.stamps },
  });
}
