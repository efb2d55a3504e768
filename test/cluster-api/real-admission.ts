// Puts a request for `admit` to a real API server and its webhooks. The request itself is a dry run.
import { expect, vi } from 'vitest';
import { collectionOf, MERGE_PATCH, pathOf } from '../e2e/client.js';
import { merged } from '../support/objects.js';

/** The controllers touch only objects with this label, so what a request needs stays as it was stored. */
export const WATCH_FILTER = 'reconciled';
const WATCHED = { metadata: { labels: { 'cluster.x-k8s.io/watch-filter': WATCH_FILTER } } };

const CONFLICT = 409;
const isClass = ({ kind }) => kind === 'ClusterClass';
const placed = (object, namespace) => ({ ...object, metadata: { ...object.metadata, namespace } });

/** The webhook reads a Cluster's variables from the status that the controller gives its class. */
async function untilReconciled(api, clusterClass) {
  const hasVariables = async () => {
    const { status } = await api.get(clusterClass);
    expect(status.conditions).toContainEqual(expect.objectContaining({ type: 'VariablesReady', status: 'True' }));
    expect(status.variables?.length).toBe(clusterClass.spec.variables?.length);
  };
  await vi.waitFor(hasVariables, { timeout: 60_000, interval: 50 });
  // The controller writes this only once it has found the class's templates, which no webhook needs.
  await api.must('PATCH', `${pathOf(clusterClass)}/status`, { status: { observedGeneration: 1 } }, MERGE_PATCH);
}

/** Whether the cluster took the object. */
async function store(api, object) {
  const { code, body } = await api.send(
    'POST',
    collectionOf(object),
    isClass(object) ? merged(object, WATCHED) : object,
  );
  if (code >= 300) return false;
  if (object.status) await api.must('PUT', `${pathOf(body)}/status`, { ...body, status: object.status });
  if (isClass(object)) await untilReconciled(api, body);
  return true;
}

const answerOf = ({ code, body, warning }) =>
  code < 300 ? { allowed: true, object: body, warning } : { allowed: false, message: body.message };

/** Gives the old object as the cluster has it, which is with its defaults. The garbage collector may have taken it. */
async function update(api, object, old) {
  const { code, body: stored } = await api.send('GET', pathOf(old));
  if (code >= 300) return undefined;
  const { labels, annotations, resourceVersion } = stored.metadata;
  const response = await api.send('PUT', `${pathOf(object)}?dryRun=All`, {
    ...object,
    metadata: { ...object.metadata, resourceVersion },
  });
  if (response.code === CONFLICT || response.code === 404) return update(api, object, old);
  return {
    old: { ...stored, metadata: { ...old.metadata, labels, annotations }, status: undefined },
    real: answerOf(response),
  };
}

/**
 * Gives a function from a request to `{ request, real }`: the request as it stood in its namespace, and the cluster's
 * answer. There is no answer if the cluster does not store what the request needs.
 */
export function realAdmission({ api }) {
  const namespaces = new Map();

  async function prepare(name, needed) {
    await api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
    for (const object of needed.toSorted((a, b) => isClass(b) - isClass(a))) {
      if (!(await store(api, placed(object, name)))) return undefined;
    }
    return name;
  }

  return async (given) => {
    const needed = [...(given.objects ?? []), ...(given.old ? [given.old] : [])];
    const key = JSON.stringify(needed);
    if (!namespaces.has(key)) namespaces.set(key, prepare(`case-${namespaces.size}`, needed));
    const namespace = await namespaces.get(key);
    if (!namespace) return { request: given };

    const [object, objects] = [placed(given.object, namespace), given.objects?.map((one) => placed(one, namespace))];
    const { old, real } = given.old
      ? ((await update(api, object, placed(given.old, namespace))) ?? {})
      : { real: answerOf(await api.send('POST', `${collectionOf(object)}?dryRun=All`, object)) };
    return { request: { object, old, objects }, real };
  };
}
