// One form for what we render and for what a real cluster holds, in which the two can be compared.
import { convert } from 'cluster-api-ts/conversion';
import { renderCluster } from 'cluster-api-ts/topology';
import { expect } from 'vitest';
import { ownKindOf } from '../../src/kinds/table.js';

/** Other controllers write these soon after. v1.13 also writes the last, where v1.14 removes it. */
const LATER =
  /^(machinedeployment\.clusters\.x-k8s\.io\/revision|topology\.internal\.cluster\.x-k8s\.io\/upgrade-step)$/;

function plainly(key, value) {
  // A webhook writes a time in UTC.
  if (key === 'after') return new Date(value).toJSON();
  const isEmptied = key === 'annotations' && Object.keys(value ?? {}).every((name) => LATER.test(name));
  return LATER.test(key) || isEmptied ? undefined : value;
}

/** The Docker provider's manager is not among those that run, so its webhooks have not written these. */
function withoutDockerDefaults({ controlPlaneEndpoint: _, loadBalancer = {}, ...rest } = {}) {
  return { ...rest, loadBalancer };
}

export function asStored(object) {
  const { apiVersion, kind, metadata, spec } = ownKindOf(object) ? convert(object, 'v1beta2') : object;
  const { name, namespace, labels, annotations } = metadata;
  const own = /^(Docker|Dev)Cluster$/.test(kind) ? withoutDockerDefaults(spec) : spec;
  return JSON.parse(
    JSON.stringify({ apiVersion, kind, metadata: { name, namespace, labels, annotations }, spec: own }, plainly),
  );
}

export const partsAsStored = ({ parts }) => Object.fromEntries(parts.map(({ id, object }) => [id, asStored(object)]));

/** `answer` has a Cluster and its objects, and either the real controller's `fault` or the `parts` that it made. */
export function expectSameAnswer({ cluster, objects, fault, parts }, crds) {
  const rendering = renderCluster(cluster, [...objects, ...crds]);
  if (fault === undefined) {
    expect(rendering.issues).toEqual([]);
    expect(partsAsStored(rendering)).toEqual(parts);
  } else {
    // These providers have no defaults that could supply a parent, which a rendering cannot know.
    const doubts = rendering.unchecked.filter(({ message }) => message.includes("only its provider's defaults"));
    const [, patch] = /for patch "([^"]+)"/.exec(fault) ?? [];
    expect([...rendering.issues, ...doubts], fault).toContainEqual(expect.objectContaining(patch ? { patch } : {}));
  }
}
