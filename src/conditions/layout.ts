import { CLUSTER_GROUP, INFRASTRUCTURE_GROUP, isKind, splitApiVersion, VERSIONS, type Version } from '../meta/kinds.js';
import { fieldsOf, isAbsent } from '../meta/read.js';
import { requireOneOf } from '../meta/require.js';
import type { ClockOptions } from '../meta/time.js';

/** Says where a provider's kind keeps its conditions, since its `apiVersion` does not. */
export interface LayoutOptions {
  /**
   * `v1beta1`: legacy conditions in `status.conditions`, and Kubernetes-style ones in `status.v1beta2.conditions`.
   * `v1beta2`: Kubernetes-style ones in `status.conditions`, and legacy ones in `status.deprecated.v1beta1.conditions`.
   */
  layout?: Version | undefined;
}

/** The options of a function that writes conditions. */
export interface WriteOptions extends ClockOptions, LayoutOptions {}

/** The layout that the caller named, or that the object's own kind implies. */
export function statedLayout(object: unknown, options: LayoutOptions | undefined): Version | undefined {
  if (options?.layout === 'v1beta1' || options?.layout === 'v1beta2') return options.layout;
  const { apiVersion, kind } = fieldsOf(object);
  const { group, version } = splitApiVersion(apiVersion);
  if (group !== CLUSTER_GROUP && !(group === INFRASTRUCTURE_GROUP && isKind(kind))) return undefined;
  return version === 'v1beta1' || version.startsWith('v1alpha') ? 'v1beta1' : 'v1beta2';
}

/** A write must not guess at what a mistyped layout meant. */
export function layoutForWriting(object: unknown, options: LayoutOptions | undefined): Version | undefined {
  if (!isAbsent(options?.layout)) requireOneOf(VERSIONS, options.layout, 'layout');
  return statedLayout(object, options);
}
