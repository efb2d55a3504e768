import type * as z from 'zod';
import { refuse } from '../json/require.js';
import type { Kind } from '../kinds/table.js';
import { built } from '../kube/schemas/metadata.js';
import type { Version } from '../kube/versions.js';
import * as v1beta1 from '../v1beta1/index.js';
import * as v1beta2 from '../v1beta2/index.js';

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

type AnySchema = z.ZodType<ClusterApiObject | ClusterApiList>;
type Schemas = Record<`${KindOrList}Schema`, AnySchema>;

/** Compiles only if each kind of the table has its schemas exported, in v1beta2 at least. */
const EXPORTS: { v1beta1: Partial<Schemas>; v1beta2: Schemas } = { v1beta1, v1beta2 };

/** Looking a name up among a module's exports is slow. */
const found: Record<Version, Map<KindOrList, AnySchema>> = { v1beta1: new Map(), v1beta2: new Map() };

export function schemaOf(kind: KindOrList, version: Version): AnySchema {
  const known = found[version].get(kind);
  if (known) return known;
  const exported = EXPORTS[version][`${kind}Schema`];
  const schema = built(exported ?? refuse('NotSupported', 'kind', `a kind that ${version} has`, kind));
  found[version].set(kind, schema);
  return schema;
}
