import { groupBy } from '../json/group-by.js';
import { once } from '../json/once.js';
import { type Fields, fieldsOf, itemsOf } from '../json/read.js';
import { type Decoded, mayShareNamespace, type ObjectKey, type Store, type StoredKinds } from '../kinds/admission.js';
import { KINDS } from '../kinds/table.js';
import { metadataOf, nameOf } from '../kube/object.js';
import { splitApiVersion } from '../kube/versions.js';
import { decode, receive } from './receive.js';

function keyOf(group: string, kind: unknown): string {
  return typeof kind === 'string' ? `${kind}.${group}` : '';
}

/** An object that cannot be read counts as not given, which leaves its rules unchecked. It may be a manifest. */
function tryToDecode(object: Fields): Fields | undefined {
  try {
    return decode(receive(object, { hasStatus: true, hasPlaceholders: true }));
  } catch {
    return undefined;
  }
}

/** Looks things up among `objects`. It indexes them on the first lookup, and reads each at most once. */
export function storeOf(objects: readonly unknown[] | undefined): Store {
  const byKind = once(() =>
    groupBy(itemsOf(objects).map(fieldsOf), ({ apiVersion, kind }) => keyOf(splitApiVersion(apiVersion).group, kind)),
  );
  const byName = once(() => new Map<string, Map<string, Fields[]>>());
  const decoded = once(() => new Map<Fields, Fields | undefined>());

  function findAny(group: string, kind: string, { name = '', namespace }: ObjectKey): Fields | undefined {
    const key = keyOf(group, kind);
    const index = byName().get(key) ?? groupBy(byKind().get(key) ?? [], nameOf);
    byName().set(key, index);
    const named = index.get(name) ?? [];
    return (
      named.findLast((object) => metadataOf(object).namespace === namespace) ??
      named.findLast((object) => mayShareNamespace(metadataOf(object).namespace, namespace))
    );
  }

  function read<Kind extends keyof StoredKinds>(object: Fields | undefined): Decoded<StoredKinds[Kind]> | undefined {
    if (object && !decoded().has(object)) decoded().set(object, tryToDecode(object));
    // The object was found under this kind, and `decode` leaves only fields of the right type.
    return (object && decoded().get(object)) as Decoded<StoredKinds[Kind]> | undefined;
  }

  return {
    findAny,
    find: (kind, key) => read<typeof kind>(findAny(KINDS[kind].group, kind, key)),
    list: (kind) => {
      const given = byKind().get(keyOf(KINDS[kind].group, kind)) ?? [];
      return given.map(read<typeof kind>).filter((object) => object !== undefined);
    },
  };
}
