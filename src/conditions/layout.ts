import { fieldsOf, isOneOf } from '../json/read.js';
import { requireOneOf } from '../json/require.js';
import type { ClockOptions } from '../json/time.js';
import { KINDS, ownKindOf } from '../kinds/table.js';
import { splitApiVersion, VERSIONS, type Version } from '../kube/versions.js';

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

/** The layout that the caller named, or that the object's own kind implies. A provider's version says nothing of it. */
export function statedLayout(object: unknown, options: LayoutOptions | undefined): Version | undefined {
  if (isOneOf(VERSIONS, options?.layout)) return options.layout;
  const fields = fieldsOf(object);
  const { group, version } = splitApiVersion(fields.apiVersion);
  // Only Cluster API has kinds in the core group, so an item of a list that lacks `kind` is still known there.
  const isOurs = group === KINDS.Machine.group || ownKindOf(fields) !== undefined;
  if (!isOurs) return undefined;
  return version === 'v1beta1' || version.startsWith('v1alpha') ? 'v1beta1' : 'v1beta2';
}

/** A write must not guess at what a mistyped layout meant. */
export function layoutForWriting(object: unknown, options: LayoutOptions | undefined): Version | undefined {
  return options?.layout ? requireOneOf(VERSIONS, options.layout, 'layout') : statedLayout(object, options);
}
