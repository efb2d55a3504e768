import { underPath } from '../json/errors.js';
import { type Fields, isFields, itemsOf, textOf } from '../json/read.js';
import { refuse, requireObject, requireOneOf } from '../json/require.js';
import type { Draft } from '../json/update.js';
import { CONVERSIONS } from '../kinds/conversions.js';
import { identify } from '../kinds/identify.js';
import { KINDS, type Kind, ownKindOf } from '../kinds/table.js';
import { metadataOf, type ObjectLike } from '../kube/object.js';
import type { ReferenceVersions } from '../kube/reference-versions.js';
import { VERSIONS, type Version } from '../kube/versions.js';
import type { KindOrList, ObjectOf } from './object-of.js';

/** The options of `convert`. */
export interface ConvertOptions {
  /** Needed to take an object that refers to a provider's object, such as a Machine or a Cluster, to v1beta1. */
  referenceVersions?: ReferenceVersions | undefined;
}

/** A `v1` List, as `kubectl get` prints it: objects of any kinds. */
export interface MixedList {
  apiVersion: 'v1';
  kind: 'List';
  items: ObjectLike[];
}

/** The type that `convert` gives: T's kind in version V, or any kind if T does not say. */
export type Converted<T, V extends Version> = T extends { kind: infer K extends KindOrList }
  ? ObjectOf<K, V>
  : T extends { kind: 'List' } | { items: readonly unknown[] }
    ? MixedList
    : ObjectOf<Kind, V>;

function convertItems(list: Fields, convertItem: (item: unknown) => unknown): unknown[] {
  return itemsOf(list.items).map((item, index) => underPath(`items[${index}]`, () => convertItem(item)));
}

/** Other kinds pass through, and so do ours that lack the wanted version. */
function convertMixedList(list: Fields, to: Version, options: ConvertOptions | undefined): Fields {
  const items = convertItems(list, (item) => {
    if (!isFields(item)) return item;
    const kind = ownKindOf({ apiVersion: item.apiVersion, kind: textOf(item.kind)?.replace(/List$/, '') });
    return kind && KINDS[kind].versions.includes(to) ? convertFields(item, to, options) : item;
  });
  return items.every((item, index) => item === itemsOf(list.items)[index]) ? list : { ...list, items };
}

function convertFields(object: Fields, to: Version, options: ConvertOptions | undefined): Fields {
  const { kind, version, isList } = identify(object);
  if (version === to) return object;
  const conversion = CONVERSIONS[kind] ?? refuse('NotSupported', 'version', `${version}, the only one of ${kind}`, to);
  const apiVersion = `${KINDS[kind].group}/${to}`;
  if (isList) {
    const items = convertItems(object, (item) => {
      // Some clients leave these two out of a list's items.
      const typed = { apiVersion: object.apiVersion, kind, ...requireObject(item, '') };
      requireOneOf([kind], typed.kind, 'kind');
      return convertFields(typed, to, options);
    });
    return { ...object, apiVersion, items };
  }
  const context = { namespace: textOf(metadataOf(object).namespace), referenceVersions: options?.referenceVersions };
  const converted = to === 'v1beta2' ? conversion.up(object, context) : conversion.down(object, context);
  // Any other object than the input is a copy that this conversion has made.
  const result: Draft = converted === object ? { ...object } : converted;
  result.apiVersion = apiVersion;
  return result;
}

/**
 * An object, or a list, in the other version. The same version gives the input back. Nothing is validated, and a
 * partial object converts as far as it goes. In a `v1` List, objects of other kinds pass through.
 *
 * @throws {ClusterApiError} When there is no right answer: an unknown kind or version, a malformed duration or
 * reference, a reference whose version `referenceVersions` does not give, or annotations past 256 KiB.
 * @example
 * const pool = convert(oldPool, 'v1beta2');
 * const again = convert(pool, 'v1beta1', { referenceVersions: { 'infrastructure.cluster.x-k8s.io': 'v1beta2' } });
 */
export function convert<T extends ObjectLike, V extends Version>(
  object: T,
  to: V,
  options?: ConvertOptions,
): Converted<T, V>;
export function convert(given: ObjectLike, to: Version, options?: ConvertOptions): object {
  const object = requireObject(given, 'object');
  const isMixedList = object.kind === 'List' && object.apiVersion === 'v1';
  return (isMixedList ? convertMixedList : convertFields)(object, requireOneOf(VERSIONS, to, 'version'), options);
}
