// The type of each kind, by its name. These are types alone, so conversion loads no schema.
import type * as z from 'zod';
import type { Kind } from '../kinds/table.js';
import type { Version } from '../kube/versions.js';
import type * as v1beta1 from '../v1beta1/index.js';
import type * as v1beta2 from '../v1beta2/index.js';

export type KindOrList = Kind | `${Kind}List`;

interface Versions {
  v1beta1: typeof v1beta1;
  v1beta2: typeof v1beta2;
}

/** The type of one kind, such as `ObjectOf<'Machine', 'v1beta2'>`. With no version, it is either. */
export type ObjectOf<K extends KindOrList, V extends Version = Version> = V extends Version
  ? z.output<Versions[V][`${K}Schema` & keyof Versions[V]]>
  : never;

/** An object of any supported kind and version. It narrows by `kind` and `apiVersion`. */
export type ClusterApiObject = ObjectOf<Kind>;

/** A list of any supported kind and version. */
export type ClusterApiList = ObjectOf<`${Kind}List`>;
