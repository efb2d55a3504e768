import { flag } from './codecs.js';
import { fill } from './fields.js';
import { valuesThat } from './memory.js';
import { type Rule, stepsOf } from './rule.js';
import { at } from './scopes.js';

export interface StatusLayout<Deprecated extends string, Promoted extends string, Flags> {
  /** Besides `conditions`: fields of the v1beta1 status that go under `status.deprecated.v1beta1`. */
  deprecated?: readonly Deprecated[];
  /** Besides `conditions`: fields of `status.v1beta2` that come up into the status. */
  promoted?: readonly Promoted[];
  /** Booleans of the v1beta1 status, each with its name under `status.initialization`. */
  flags?: Flags;
}

function flagRule(oldName: string, name: string): Rule {
  const path = ['initialization', name];
  return {
    ...fill('down', oldName, () => false),
    moves: [{ from: [oldName], to: path, codec: flag }],
    // A `true` needs no keeping, and a stale one must not come back.
    kept: [{ scope: [], path, memory: valuesThat((value) => value === false) }],
  };
}

/** The moves that every status makes: the two lists of conditions trade places, and the named fields go with them. */
export function status<
  Deprecated extends string = never,
  Promoted extends string = never,
  const Flags extends Readonly<Record<string, string>> = Record<never, never>,
>({
  deprecated = [],
  promoted = [],
  flags,
}: StatusLayout<Deprecated, Promoted, Flags> = {}): NoInfer<
  Rule<
    `status.${'conditions' | Deprecated | `v1beta2.${Promoted}` | (keyof Flags & string)}`,
    `status.${Promoted | `deprecated.v1beta1.${'conditions' | Deprecated}` | `initialization.${Flags[keyof Flags]}`}`
  >
> {
  const moves = [
    ...['conditions', ...deprecated].map((key) => ({ from: [key], to: ['deprecated', 'v1beta1', key] })),
    ...['conditions', ...promoted].map((key) => ({ from: ['v1beta2', key], to: [key] })),
  ];
  const flagRules = Object.entries<string>(flags ?? {}).map(([oldName, name]) => flagRule(oldName, name));
  return stepsOf([at('status', [{ moves }, ...flagRules])]);
}
