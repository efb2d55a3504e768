// The conditions that sum up a pool's instances.

import { aggregateReports } from '../../conditions/aggregate.js';
import type { Report } from '../../conditions/aggregate-message.js';
import { notYetReported } from '../../conditions/mirror.js';
import { rankOf } from '../../conditions/rank.js';
import { getCondition, type ObservedCondition, observe } from '../../conditions/read.js';
import { activity, internalError, READY_REASONS, verdict } from '../../conditions/verdicts.js';
import { nodeIDOf } from '../../instances/nodes-by-id.js';
import { awaitsRemediation } from '../../instances/remediation.js';
import { TEMPLATE_CHANGED } from '../../instances/up-to-date.js';
import { compareText, nameList } from '../../json/text.js';
import { formatTime } from '../../json/time.js';
import { nameOf, type ObjectLike } from '../../kube/object.js';
import type { Facts } from '../facts/gather-facts.js';
import type { Instances } from '../facts/instances.js';
import type { NodeMatch } from '../facts/nodes.js';
import { upToDateCondition } from './mark-machines.js';

function reportOf(kind: string, source: unknown, condition: ObservedCondition): Report {
  return { kind, source, condition, rank: rankOf(condition, false, undefined) };
}

/** `Machine a is`, `Machines a, b are`. */
export function machinesAre(machines: readonly ObjectLike[]): string {
  return `${nameList('Machine', machines.map(nameOf).sort())} ${machines.length === 1 ? 'is' : 'are'}`;
}

/** The two common reasons for a Node to exist and never match. */
function hintsOf({ all, free }: NodeMatch): (id: string) => string {
  const freeNodes = new Set(free);
  const foreignIDs = new Set(all.filter((node) => !freeNodes.has(node)).map(nodeIDOf));
  const lowerCaseIDs = new Set(all.map((node) => nodeIDOf(node)?.toLowerCase()));
  return (id) => {
    if (foreignIDs.has(id)) return ' (the Node that has it is annotated with another owner)';
    return lowerCaseIDs.has(id.toLowerCase()) ? " (a Node's ID differs from it only in letter case)" : '';
  };
}

function reportsOfMissingNodes(nodes: NodeMatch): Report[] {
  if (nodes.unmatchedIDs.length === 0) return [];
  const hintFor = hintsOf(nodes);
  return nodes.unmatchedIDs.map((name) => {
    const condition = verdict('Ready', 'False', 'NotReady', `Waiting for a Node with this provider ID${hintFor(name)}`);
    return reportOf('Instance', { metadata: { name } }, condition);
  });
}

export function machinesReady({ instances, nodes }: Facts): ObservedCondition {
  const as = 'MachinesReady';
  if (!instances) return internalError(as);
  const { kind, items } = instances;
  const missing = kind === 'Node' && nodes ? reportsOfMissingNodes(nodes) : [];
  if (items.length + missing.length === 0) return verdict(as, 'True', 'NoReplicas');
  // Every healthy kubelet posts a message, which tells nobody anything.
  const notable = items
    .filter(({ isReady, ready }) => !isReady || (kind === 'Machine' && ready?.message))
    .map(({ object, ready }) => reportOf(kind, object, ready ? observe(ready) : notYetReported('Ready')));
  return aggregateReports([...notable, ...missing], as, { reasons: READY_REASONS });
}

/** When UpToDate turned False on a Machine, given that it is False after this pass. */
function outdatedSince(machine: ObjectLike, now: string): string | undefined {
  const stored = getCondition(machine, 'UpToDate');
  return stored?.status === 'False' ? stored.lastTransitionTime : now;
}

export function machinesUpToDate(instances: Instances | undefined, now: number): ObservedCondition {
  const as = 'MachinesUpToDate';
  if (!instances) return internalError(as);
  const { kind, items } = instances;
  if (items.length === 0) return verdict(as, 'True', 'NoReplicas');
  const time = formatTime(now);
  const reports = items
    .filter(({ outdatedBy }) => outdatedBy)
    .map((instance) => {
      const lastTransitionTime = outdatedSince(instance.object, time);
      return reportOf(kind, instance.object, { ...upToDateCondition(instance), lastTransitionTime });
    });
  return aggregateReports(reports, as, { reasons: { issue: 'NotUpToDate', info: 'UpToDate' } });
}

export function rollingOut(instances: Instances | undefined): ObservedCondition {
  if (!instances) return internalError('RollingOut');
  const reasons = instances.items.map(({ outdatedBy }) => outdatedBy).filter((reason) => reason !== undefined);
  const distinct = [...new Set(reasons)].sort(
    (a, b) => Number(a === TEMPLATE_CHANGED) - Number(b === TEMPLATE_CHANGED) || compareText(a, b),
  );
  const message = [`Rolling out ${reasons.length} not up-to-date replicas`, ...distinct].join('\n* ');
  return activity('RollingOut', reasons.length ? message : undefined);
}

export function remediating({ instances, provider }: Facts): ObservedCondition {
  const type = 'Remediating';
  const isKnownToHaveNoMachines = provider && !provider.infrastructureMachineKind;
  if (!instances && !isKnownToHaveNoMachines) return internalError(type);
  const unhealthy =
    instances?.kind === 'Machine'
      ? instances.items.filter(({ isUnhealthy }) => isUnhealthy).map(({ object }) => object)
      : [];
  const reports = unhealthy.filter(awaitsRemediation).flatMap((machine) => {
    const condition = getCondition(machine, 'OwnerRemediated');
    return condition ? reportOf('Machine', machine, condition) : [];
  });
  if (reports.length) return activity(type, aggregateReports(reports, type).message);
  const message = unhealthy.length ? `${machinesAre(unhealthy)} not healthy (not to be remediated by MachinePool)` : '';
  return verdict(type, 'False', 'NotRemediating', message);
}
