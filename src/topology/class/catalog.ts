import { groupBy } from '../../json/group-by.js';
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from '../../json/read.js';
import { nameOf, namespaceOf, specOf } from '../../kube/object.js';
import { splitApiVersion } from '../../kube/versions.js';

interface Wanted {
  apiVersion: string;
  kind: string;
  name: string;
  namespace: string | undefined;
}

/** The objects that were passed in, ready to be looked up in whichever version they have. */
export interface Catalog {
  find(wanted: Wanted): Fields | undefined;
  crdOf(wanted: Pick<Wanted, 'apiVersion' | 'kind'>): Fields | undefined;
}

function keyOf(group: unknown, kind: unknown, name = ''): string {
  return `${textOf(group)}/${textOf(kind)}/${name}`;
}

/** A file without a namespace can be applied to any. Of two copies of an object, the later is applied last. */
function inNamespace(candidates: readonly Fields[], namespace: string | undefined): Fields | undefined {
  const lastIn = (wanted: string | undefined): Fields | undefined =>
    candidates.findLast((one) => namespaceOf(one) === wanted);
  return lastIn(namespace) ?? (namespace === undefined ? (lastIn('default') ?? candidates.at(-1)) : lastIn(undefined));
}

export function catalogOf(given: unknown): Catalog {
  const objects = itemsOf(given).filter(isFields);
  const byName = groupBy(objects, (one) => keyOf(splitApiVersion(one.apiVersion).group, one.kind, nameOf(one)));
  const crds = groupBy(
    objects.filter(({ kind }) => kind === 'CustomResourceDefinition'),
    (crd) => keyOf(specOf(crd).group, fieldsOf(specOf(crd).names).kind),
  );
  return {
    find: ({ apiVersion, kind, name, namespace }) =>
      inNamespace(byName.get(keyOf(splitApiVersion(apiVersion).group, kind, name)) ?? [], namespace),
    crdOf: ({ apiVersion, kind }) => crds.get(keyOf(splitApiVersion(apiVersion).group, kind))?.at(-1),
  };
}
