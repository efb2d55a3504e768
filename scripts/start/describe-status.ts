import { getConditions as getLegacyConditions } from '../../src/conditions/legacy/read.js';
import { getConditions } from '../../src/conditions/read.js';
import { replicaCounters } from '../../src/instances/replica-counters.js';
import type { ObjectLike } from '../../src/kube/object.js';

interface AnyCondition {
  type: string;
  status: string;
  severity?: string;
  reason?: string;
  message?: string;
}

function conditionLines(label: string, { type, status, severity, reason, message }: AnyCondition): string[] {
  const [first, ...more] = (message ?? '').split('\n');
  const state = [`${type}=${status}`, severity, reason].filter(Boolean).join(' ');
  return [`  ${label} ${state}${message ? `: ${first}` : ''}`, ...more.map((line) => `      ${line}`)];
}

/** An object's counters and conditions, as indented lines. */
export function describeStatus(object: ObjectLike): string[] {
  const counters = Object.entries(replicaCounters(object)).map(([name, count]) => `${name}=${count}`);
  return [
    ...(counters.length ? [`  ${counters.join(' ')}`] : []),
    ...getConditions(object).flatMap((condition) => conditionLines('condition', condition)),
    ...getLegacyConditions(object).flatMap((condition) => conditionLines('legacy condition', condition)),
  ];
}
