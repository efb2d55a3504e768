// The InfraCluster's side of the contract.
import { reuse } from '../../json/equal.js';
import { ClusterApiError } from '../../json/errors.js';
import { countOf, type Fields, isAbsent, unlessEmpty } from '../../json/read.js';
import { refuse, requireList, requireObject, requireString, requireText } from '../../json/require.js';
import { compareText, quote } from '../../json/text.js';
import { dropUndefinedInPlace, setIn } from '../../json/update.js';
import { type ObjectLike, specOf, statusOf } from '../../kube/object.js';
import { optionalFields, requireFlag } from '../checked.js';
import { withProvisioned } from '../steps/publish.js';
import type { CloudInfrastructure } from './types.js';

// Set by the Cluster's CRD, to which Cluster API copies these values.
const MAX_HOST = 512;
const MAX_PORT = 65_535;
const MAX_DOMAIN_NAME = 256;
const MAX_DOMAINS = 100;

/** What the spec has already stays: certificates and kubeconfigs name it, and a user may have chosen it. */
function withEndpoint(object: ObjectLike, endpoint: unknown): ObjectLike {
  if (isAbsent(endpoint)) return object;
  const path = 'infrastructure.endpoint';
  const given = requireObject(endpoint, path);
  const host = requireText(given.host, MAX_HOST, `${path}.host`);
  const port = countOf(given.port);
  if (!port || port > MAX_PORT) refuse('Invalid', `${path}.port`, `a port from 1 to ${MAX_PORT}`, given.port);
  const stored = optionalFields(specOf(object).controlPlaneEndpoint, 'infraCluster.spec.controlPlaneEndpoint');
  if (stored.host && stored.port) return object;
  return setIn(object, ['spec', 'controlPlaneEndpoint'], { host: stored.host || host, port: stored.port || port });
}

function domainOf(domain: unknown, path: string): Fields & { name: string } {
  const { name, controlPlane, attributes } = requireObject(domain, path);
  const traits = optionalFields(attributes, `${path}.attributes`);
  for (const [key, value] of Object.entries(traits)) requireString(value, `${path}.attributes.${key}`);
  return dropUndefinedInPlace({
    name: requireText(name, MAX_DOMAIN_NAME, `${path}.name`),
    controlPlane: requireFlag(controlPlane ?? true, `${path}.controlPlane`),
    attributes: unlessEmpty(traits),
  });
}

/** Sorted, so that the order of the cloud's answer wakes no watcher. */
function withFailureDomains(object: ObjectLike, given: unknown): ObjectLike {
  const path = 'infrastructure.failureDomains';
  const list = requireList(given ?? [], path);
  if (list.length > MAX_DOMAINS)
    throw new ClusterApiError('TooMany', path, `must be at most ${MAX_DOMAINS}, got ${list.length}`);
  const domains = Array.from(list, (domain, index) => domainOf(domain, `${path}[${index}]`));
  domains.sort((a, b) => compareText(a.name, b.name));
  const repeated = domains.find(({ name }, index) => name === domains[index - 1]?.name);
  if (repeated) throw new ClusterApiError('Duplicate', path, `repeats ${quote(repeated.name)}`);
  return setIn(object, ['status', 'failureDomains'], reuse(statusOf(object).failureDomains, unlessEmpty(domains)));
}

export function withInfrastructure(object: ObjectLike, { endpoint, failureDomains }: CloudInfrastructure): ObjectLike {
  return withProvisioned(withFailureDomains(withEndpoint(object, endpoint), failureDomains));
}
