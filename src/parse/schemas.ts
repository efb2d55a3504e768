import type * as z from 'zod';
import type { ClusterApiList, ClusterApiObject, KindOrList } from '../conversion/object-of.js';
import { refuse } from '../json/require.js';
import { built } from '../kube/schemas/metadata.js';
import type { Version } from '../kube/versions.js';
import * as v1beta1 from '../v1beta1/index.js';
import * as v1beta2 from '../v1beta2/index.js';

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
