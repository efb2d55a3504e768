import { dropUndefinedInPlace } from '../../json/update.js';
import type { PoolCandidate } from '../facts/candidates.js';
import type { Context } from '../facts/context.js';
import type { PendingLaunch } from '../facts/in-flight.js';
import { instanceNameOf, newSuffixes } from '../facts/instance-names.js';
import type { InstanceTemplate } from '../facts/template.js';

/** An instance to start. */
export interface Launch {
  /** Its name, which is a valid host name. Do nothing if the pool already has an instance of this name. */
  name: string;
  /** The Kubernetes version, if the MachinePool names one. */
  version?: string;
  /** The Secret, in the pool's namespace, whose key `value` holds the bootstrap data. A managed pool has none. */
  dataSecretName?: string;
  /** Where to put it, if the MachinePool or its Cluster names any failure domain. */
  failureDomain?: string;
  /** What it is made from. Store these with the instance, and give them back in the listing. */
  stamps: Record<string, string>;
}

/** Each call gives the domain with the fewest instances that will stay, and of those the one with the fewest in all. */
function domainPicker(domains: readonly string[], candidates: readonly PoolCandidate[]): () => string | undefined {
  const loads = new Map(domains.map((name) => [name, { name, staying: 0, all: 0 }]));
  for (const { failureDomain, isDeleting, isOutdated } of candidates) {
    const load = loads.get(failureDomain ?? '');
    if (!load || isDeleting) continue;
    load.all++;
    if (!isOutdated) load.staying++;
  }
  return () => {
    const [emptiest] = [...loads.values()].sort((a, b) => a.staying - b.staying || a.all - b.all);
    if (!emptiest) return undefined;
    emptiest.staying++;
    emptiest.all++;
    return emptiest.name;
  };
}

interface LaunchRequest {
  count: number;
  candidates: readonly PoolCandidate[];
  /** Launches that never showed. Their names are used first, in case the cloud has those instances after all. */
  overdue: readonly PendingLaunch[];
}

export function nextLaunches(
  context: Context,
  { failureDomains }: InstanceTemplate,
  { count, candidates, overdue }: LaunchRequest,
): PendingLaunch[] {
  if (count <= 0) return [];
  const taken = new Set(candidates.map(({ name }) => name));
  const suffixes = new Set(overdue.slice(0, count).map(({ suffix }) => suffix));
  for (const suffix of newSuffixes(context)) {
    if (suffixes.size === count) break;
    if (!taken.has(instanceNameOf(context, suffix))) suffixes.add(suffix);
  }
  const pickDomain = domainPicker(failureDomains, candidates);
  // The record keeps whole seconds, and a launch must not seem older than it is.
  const launchedAt = Math.ceil(context.now / 1000) * 1000;
  return Array.from(suffixes, (suffix) => ({ suffix, failureDomain: pickDomain(), launchedAt }));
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
