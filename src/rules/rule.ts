// What rules are made of. A conversion has three steps, and a rule can take part in each:
// fields move (`moves`), the annotation is written or read (`kept`), and the result is finished off (`finishes`).
import type { ReferenceVersions } from '../kube/reference-versions.js';
import type { Keys, PathOf } from './paths.js';

/** `up` leads to v1beta2, and `down` to v1beta1. */
export type Direction = 'up' | 'down';

/** What a codec may need to know besides the value. */
export interface Context {
  namespace: string | undefined;
  referenceVersions: ReferenceVersions | undefined;
}

export const NO_CONTEXT: Context = { namespace: undefined, referenceVersions: undefined };

/** Gives the value in the other version, or `undefined` to leave the field out. */
export type Translate = (value: unknown, context: Context) => unknown;

export type CodecName =
  'duration' | 'reference' | 'templateReference' | 'nodeReference' | 'arguments' | 'failureDomains' | 'flag';

export interface Codec extends Record<Direction, Translate> {
  /** Set if the value has another form in each version. A codec without a name only deals with zeros. */
  name?: CodecName;
}

export interface Move {
  /** The place in v1beta1, if that has the field. */
  from: Keys | undefined;
  /** The place in v1beta2, if that has the field. */
  to: Keys | undefined;
  /** A second place in v1beta2, which gets a copy going up. */
  alsoTo?: Keys | undefined;
  codec?: Codec | undefined;
  /** For a list: the moves within each item. The codec carries them out. */
  items?: readonly Move[];
  /** The field is an object that stays even if all its fields move out. */
  staysIfEmpty?: boolean;
}

export interface SaveState {
  /** Whether an earlier rule has put something in the annotation. */
  hasData: boolean;
  /** Whether the annotation came out too large, so that only what matters may be saved. */
  isShortOfRoom: boolean;
}

/** How one field uses the annotation. Both functions see the field as v1beta2 has it. */
export interface Memory {
  /** What to put in the annotation, or `undefined` for nothing. */
  save(value: unknown, state: SaveState): unknown;
  /** The field's value, given the converted one and what the annotation has. Users can edit the latter. */
  restore(live: unknown, saved: unknown): unknown;
}

export interface Kept {
  /** The object that must exist for the field to come back. What a client deleted or left out stays out. */
  scope: Keys;
  /** The field, from the top, in v1beta2. */
  path: Keys;
  memory: Memory;
}

export interface Finish {
  direction: Direction;
  /** The field, in the version that results. Nothing happens if it is absent. */
  path: Keys;
  change(value: unknown): unknown;
}

export interface Steps {
  moves: readonly Move[];
  kept: readonly Kept[];
  finishes: readonly Finish[];
}

/** A rule whose type lists the paths that it names in each version, so that the compiler can check them. */
export interface Rule<OldPath extends string = string, NewPath extends string = string> extends Partial<Steps> {
  /** Never set. */
  paths?: { old: OldPath; new: NewPath };
}

/** The rules that lead from Old to New. */
export type Rules<Old, New> = readonly Rule<PathOf<Old>, PathOf<New>>[];

/** Rules that serve two parts, and so may name only the paths that both have. */
export type SharedRules<Old, New, OtherOld, OtherNew> = readonly Rule<
  Extract<PathOf<Old>, PathOf<OtherOld>>,
  Extract<PathOf<New>, PathOf<OtherNew>>
>[];

export function stepsOf(rules: readonly Rule[]): Steps {
  return {
    moves: rules.flatMap((rule) => rule.moves ?? []),
    kept: rules.flatMap((rule) => rule.kept ?? []),
    finishes: rules.flatMap((rule) => rule.finishes ?? []),
  };
}
