import { VERSIONS, type Version } from '../meta/kinds.js';
import { kindOf } from '../meta/object.js';
import { fieldsOf, isOneOf, textOf } from '../meta/read.js';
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

/** The group of Cluster API itself, and our Docker kinds. A provider's version says nothing about its layout. */
const OUR_KINDS = /^(cluster\.x-k8s\.io\/|infrastructure\.cluster\.x-k8s\.io\/\w+ DockerMachine(Pool)?(Template)?$)/;

/** The layout that the caller named, or that the object's own kind implies. */
export function statedLayout(object: unknown, options: LayoutOptions | undefined): Version | undefined {
  if (isOneOf(VERSIONS, options?.layout)) return options.layout;
  const name = `${textOf(fieldsOf(object).apiVersion)} ${kindOf(object)}`;
  if (!OUR_KINDS.test(name)) return undefined;
  return /\/v1(beta1 |alpha)/.test(name) ? 'v1beta1' : 'v1beta2';
}

/** A write must not guess at what a mistyped layout meant. */
export function layoutForWriting(object: unknown, options: LayoutOptions | undefined): Version | undefined {
  return options?.layout ? requireOneOf(VERSIONS, options.layout, 'layout') : statedLayout(object, options);
}
