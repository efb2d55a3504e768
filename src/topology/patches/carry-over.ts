// A patch changes a template, and the controller then copies some of the template's fields to the object.
import { type Fields, getIn, isFields } from '../../json/read.js';
import { setIn } from '../../json/update.js';
import { Label } from '../../kube/names.js';
import type { Keys } from '../../rules/paths.js';
import { CONTROL_PLANE_FIELDS } from '../desired/control-plane.js';
import type { Origin } from '../desired/draft.js';
import { CLONED_FROM_GROUP_KIND, CLONED_FROM_NAME, DEPLOYMENT_NAME, OWNED, POOL_NAME } from '../desired/keys.js';
import { visibleMetadata } from '../desired/metadata.js';
import type { RenderedObject, RenderedRole } from '../rendering.js';
import { Misfit } from './json-patch.js';

const CARRIED: readonly Keys[] = [['spec'], ['metadata', 'labels'], ['metadata', 'annotations']];
const BODY: Keys = ['spec', 'template'];

const KEPT: readonly Keys[] = [
  ...[Label.ClusterName, OWNED, DEPLOYMENT_NAME, POOL_NAME].map((key) => ['metadata', 'labels', key]),
  ...[CLONED_FROM_NAME, CLONED_FROM_GROUP_KIND].map((key) => ['metadata', 'annotations', key]),
];

/** The template as patches see it. For an instance, it shows the labels and annotations that the object has got. */
export function templateToPatch(served: Fields, { metadata }: RenderedObject, form: Origin['form']): Fields {
  if (form === 'copy') return served;
  return setIn(
    setIn(served, [...BODY, 'metadata', 'labels'], metadata.labels),
    [...BODY, 'metadata', 'annotations'],
    metadata.annotations,
  );
}

function blockedAt(object: unknown, keys: Keys): Keys | undefined {
  const parents = keys.map((_, length) => keys.slice(0, length));
  return parents.find((parent) => getIn(object, parent) !== undefined && !isFields(getIn(object, parent)));
}

/** What a patch removed altogether, such as `spec.template.spec`, is not copied, and so stays as it was. */
export function carryOver(
  patched: Fields,
  object: RenderedObject,
  { role, form }: { role: RenderedRole; form: Origin['form'] },
): RenderedObject | Misfit {
  const { name, namespace } = object.metadata;
  let result =
    form === 'copy'
      ? { ...object, metadata: { name, ...(namespace && { namespace }), ...visibleMetadata(object.metadata) } }
      : object;
  for (const keys of CARRIED) {
    const value = getIn(patched, [...BODY, ...keys]);
    if (value !== undefined) result = setIn(result, form === 'copy' ? [...BODY, ...keys] : keys, value);
  }
  for (const keys of role === 'controlPlane' ? [...KEPT, ...CONTROL_PLANE_FIELDS] : KEPT) {
    const value = getIn(object, keys);
    if (value === undefined) continue;
    const blocked = blockedAt(result, keys);
    if (blocked) return new Misfit(blocked, 'is not an object');
    result = setIn(result, keys, value);
  }
  return result;
}
