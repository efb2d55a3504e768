import { type Fields, fieldsOf } from '../../json/read.js';
import { requireObject } from '../../json/require.js';
import { withFields } from '../../json/update.js';
import { metadataOf } from '../../kube/object.js';

type MetadataMap = 'labels' | 'annotations';

/** Whether the object has all these labels or annotations. */
export function hasEntries(object: unknown, map: MetadataMap, wanted: Fields): boolean {
  const stored = fieldsOf(metadataOf(object)[map]);
  for (const key in wanted) if (stored[key] !== wanted[key]) return false;
  return true;
}

/** A copy with these labels or annotations beside its others, or the object itself if it has them. */
export function withEntries<T>(object: T, map: MetadataMap, wanted: Fields, path: string): T {
  if (hasEntries(object, map, wanted)) return object;
  const metadata = metadataOf(object);
  const stored = requireObject(metadata[map] ?? {}, `${path}.metadata.${map}`);
  return withFields(object, { metadata: { ...metadata, [map]: { ...stored, ...wanted } } });
}
