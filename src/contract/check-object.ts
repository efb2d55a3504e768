import { getCondition, isCurrent } from '../conditions/read.js';
import { countOf, getIn, isAbsent, isText, itemsOf } from '../json/read.js';
import { quote } from '../json/text.js';
import { generationOf, initializationOf, type ObjectLike, specOf, statusOf } from '../kube/object.js';
import { CONTRACT_FIELDS, type ContractField, PROVIDER_ID_LIST, PROVISIONED, READY } from './fields.js';
import { error, type Finding, warning } from './finding.js';

const TYPES: Readonly<Record<ContractField['type'], { name: string; holds: (value: unknown) => boolean }>> = {
  string: { name: 'a string', holds: (value) => typeof value === 'string' },
  boolean: { name: 'true or false', holds: (value) => typeof value === 'boolean' },
  integer: { name: 'a whole number, 0 or more', holds: (value) => countOf(value) !== undefined },
  array: { name: 'a list', holds: Array.isArray },
};

function typeFindings(object: unknown): Finding[] {
  return CONTRACT_FIELDS.flatMap(({ rule, path, type }) => {
    const value = getIn(object, path.split('.'));
    const { name, holds } = TYPES[type];
    return isAbsent(value) || holds(value) ? [] : error(rule, path, `is ${quote(value)}; write ${name}`);
  });
}

function idFindings(ids: readonly unknown[]): Finding[] {
  const seen = new Set<unknown>();
  return ids.flatMap((id, index) => {
    const isRepeat = seen.has(id);
    seen.add(id);
    if (isText(id) && !isRepeat) return [];
    const advice = isText(id) ? 'list each instance once' : 'list an instance only once it has a provider ID';
    return error(PROVIDER_ID_LIST.rule, `${PROVIDER_ID_LIST.path}[${index}]`, `is ${quote(id)}; ${advice}`);
  });
}

function initializationFindings(object: unknown): Finding[] {
  const { ready } = statusOf(object);
  // A `ready` of the wrong type has a finding already.
  if (initializationOf(object).provisioned !== true || !(isAbsent(ready) || ready === false)) return [];
  const advice = `set it to true with ${PROVISIONED.path}: the Go pool controller reads only this`;
  return [error(READY.rule, READY.path, `is ${ready === false ? 'false' : 'missing'}; ${advice}`)];
}

function failureFindings(object: unknown): Finding[] {
  const message = 'is set, which makes the Go pool controller panic; remove it, and report the failure in Ready';
  const fields = ['failureReason', 'failureMessage'].filter((key) => isText(statusOf(object)[key]));
  return fields.map((key) => error('failure', `status.${key}`, message));
}

/**
 * Where a provider's live pool departs from the InfraMachinePool contract. Never throws.
 *
 * @example
 * for (const { path, message } of checkInfraMachinePool(awsMachinePool)) console.warn(path, message);
 */
export function checkInfraMachinePool(object: ObjectLike): Finding[] {
  const ids = itemsOf(specOf(object).providerIDList);
  const findings = [
    ...typeFindings(object),
    ...idFindings(ids),
    ...initializationFindings(object),
    ...failureFindings(object),
  ];
  const replicas = countOf(statusOf(object).replicas) ?? ids.length;
  if (replicas !== ids.length) {
    const message = `is ${replicas}, but spec.providerIDList has ${ids.length}; if that lasts, write both from one listing`;
    findings.push(warning('replicas', 'status.replicas', message));
  }
  const ready = getCondition(object, 'Ready');
  if (ready && !isCurrent(object, 'Ready')) {
    const gap = `generation ${ready.observedGeneration}, and the object is at ${generationOf(object)}`;
    findings.push(error('conditions', 'status.conditions', `has a Ready from ${gap}; set it on every pass`));
  }
  return findings;
}
