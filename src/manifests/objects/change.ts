import type { Path } from '../../json/path.js';
import type { ManifestFindingLevel } from '../types.js';

/** A member that does not stay under its parent with its key. Its own members go along, unless they are relocated too. */
export interface Relocation {
  from: Path;
  /** The whole, final path. Nothing if the member is dropped. */
  to: Path | undefined;
}

/** A new value, and where the members of the old one have gone. */
export interface Rewrite {
  value: unknown;
  relocations: readonly Relocation[];
}

/** Something that the user should know about a change. */
export interface Note {
  path: Path;
  message: string;
  /** `note`, unless the change leaves work to do. */
  level?: ManifestFindingLevel;
}

/** A change to one value, and what to tell the user if it is made. */
export interface Change extends Rewrite {
  notes: readonly Note[];
}

export function setTo(value: unknown): Change {
  return { value, relocations: [], notes: [] };
}
