// Rewrites the paths in kustomize's settings, such as `spec.files.[path=/etc/a.conf].content` and `spec/files[]/content`.
import type * as z from 'zod';
import { formatPath } from '../../json/errors.js';
import { isSamePath, type Path, valueAt } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { childSchemaOf } from '../../parse/schema-fields.js';
import { schemaOf } from '../../parse/schemas.js';
import { isItemPart, keyOfPart, partsOf } from '../build/field-path.js';
import { keyOfSpecPart, partsOfSpec } from '../build/field-specs.js';
import { partsOfVar } from '../build/finish.js';
import { fieldsOfResource } from '../build/resource.js';
import type { PathSyntax } from '../build/trace.js';
import { type NewPlace, newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { upgrade } from '../objects/upgrade.js';
import { probe } from '../operations/state.js';
import { hasOldVersion } from '../read/versions.js';
import type { OldResource } from './reach.js';

/** One key of a path, with 0 for any item of a list, and how it is written. */
interface Part {
  key: string | number;
  text: string;
}

/** A field spec goes through a list without a word, so the schema has to tell where the lists are. */
function partsOfFieldSpec(written: string, kind: Kind): Part[] {
  let schema: z.core.$ZodType | undefined = hasOldVersion(kind) ? schemaOf(kind, 'v1beta1') : undefined;
  return partsOfSpec(written).flatMap((text) => {
    const key = keyOfSpecPart(text);
    const item = schema && childSchemaOf(schema, 0);
    const parent = item ?? schema;
    schema = parent && childSchemaOf(parent, key);
    return item
      ? [
          { key: 0, text: '' },
          { key, text },
        ]
      : [{ key, text }];
  });
}

function partsOfWritten(written: string, syntax: PathSyntax, kind: Kind): Part[] {
  if (syntax === 'fieldSpec') return partsOfFieldSpec(written, kind);
  const texts = syntax === 'var' ? partsOfVar(written) : partsOf(written);
  return texts.map((text) => ({ key: isItemPart(text) ? 0 : keyOfPart(text), text }));
}

export function pathOfWritten(written: string, syntax: PathSyntax, kind: Kind): Path {
  return partsOfWritten(written, syntax, kind).map(({ key }) => key);
}

/** In a target the name is a pattern, so `[name=v]` would find `event-ttl` too. It is tried on the name with its quotes. */
function itemNamed(name: string, syntax: PathSyntax, { object }: OldResource): string {
  if (syntax !== 'target') return `[name=${name}]`;
  const isQuoted = ['"', "'"].some((mark) => object.document.text.includes(`${mark}${name}${mark}:`));
  // Kustomize takes the backslash off `\.` before it reads the pattern.
  const pattern = name.replace(/[\\^$*+?()[{|]/g, '\\$&').replaceAll('.', '\\x2e');
  return isQuoted ? `[name=^\\W?${pattern}\\W?$]` : `[name=^${pattern}$]`;
}

/** Why the path cannot follow its field, if it cannot. */
function hindranceTo(
  path: Path,
  place: NewPlace,
  syntax: PathSyntax,
  { kind, resource }: OldResource,
): string | undefined {
  const { to, entry, isReshaped } = place;
  if (!to) return 'is gone in v1beta2';
  // A field spec may name a whole reference, and then works on the name in it.
  if (syntax === 'fieldSpec') return entry && 'is an item of a list in v1beta2';
  if (isReshaped || (entry && syntax === 'var')) return 'has another form in v1beta2';
  const value = fieldsOfResource(resource);
  if (entry) return valueAt(value, path) === undefined ? 'would be a new item of a sorted list in v1beta2' : undefined;
  const isThere = (object: unknown, at: Path): boolean => at.includes(0) || probe(object, at).depth === at.length;
  const isLeftOut = path[0] !== 'metadata' && isThere(value, path) && !isThere(fieldsOf(upgrade(kind, value)), to);
  return isLeftOut ? 'is empty, and is left out in v1beta2' : undefined;
}

/** The same field of the migrated resource. */
export function newFieldPath(written: string, syntax: PathSyntax, old: OldResource): string {
  const parts = partsOfWritten(written, syntax, old.kind);
  const path = parts.map(({ key }) => key);
  const place = newPlaceOf(old.kind, path);
  const hindrance = hindranceTo(path, place, syntax, old);
  if (hindrance) throw new Obstacle([], `${formatPath(path)} ${hindrance}; rewrite this setting by hand`);
  const { to = [], entry } = place;
  if (isSamePath(path, to)) return written;
  const items = parts.filter(({ key }) => key === 0);
  const spell = (key: string | number): string =>
    (key === 0 ? items.shift() : parts.find((part) => part.key === key))?.text ?? String(key);
  const texts = [...to.map(spell), ...(entry ? [itemNamed(entry.name, syntax, old), ...entry.inItem.map(spell)] : [])];
  return texts.filter(Boolean).join(syntax === 'fieldSpec' ? '/' : '.');
}
