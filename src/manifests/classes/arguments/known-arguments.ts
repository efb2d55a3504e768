// What one map of arguments may hold when an operation of a class reaches it.
import { type Path, startsWith, valueAt } from '../../../json/path.js';
import { fieldsOf, itemsOf } from '../../../json/read.js';
import { probe, UNKNOWN } from '../../operations/state.js';
import { isFilledInLater } from '../../read/variables.js';
import { hasHiddenAction } from '../go-templates/edit-yaml.js';
import type { History, OldOperation } from '../history.js';
import type { Source } from './print-item.js';

/** One operation's say on an argument. `unknown` is a value from inside a Go template, which cannot be repeated elsewhere. */
export interface Setter {
  /** The patch's `enabledIf`. Empty if it is sure to have run. */
  condition: string;
  source: Source | 'removed' | 'unknown';
}

export interface KnownArguments {
  /** Of each name's setters, the last that ran wins. */
  setters: ReadonlyMap<string, readonly Setter[]>;
  /** Whether there may be names that are not known. */
  isOpen: boolean;
}

/** A map of arguments, in both versions. */
export interface ArgumentsPlace {
  from: Path;
  to: Path;
}

export function withSetter({ setters, isOpen }: KnownArguments, name: string, setter: Setter): KnownArguments {
  const earlier = setter.condition ? (setters.get(name) ?? []) : [];
  return { setters: new Map(setters).set(name, [...earlier, setter]), isOpen: isOpen || isFilledInLater(name) };
}

export function sourceOf({ op, value, valueFrom }: Omit<OldOperation, 'condition'>): Setter['source'] {
  if (op === 'remove') return 'removed';
  return valueFrom ? { valueFrom } : { value };
}

export function possibleNames({ setters }: KnownArguments): string[] {
  return [...setters].filter(([, all]) => all.some(({ source }) => source !== 'removed')).map(([name]) => name);
}

/** v1beta2 has no empty list, so there is one only if some argument is sure to be in it. */
export function isSureToExist({ setters }: KnownArguments): boolean {
  return [...setters.values()].some((all) => all[0]?.condition === '' && all.every((one) => one.source !== 'removed'));
}

function replaced(known: KnownArguments, entries: [string, unknown][], condition: string): KnownArguments {
  let result: KnownArguments = condition ? known : { setters: new Map(), isOpen: false };
  const kept = new Set(entries.map(([name]) => name));
  for (const name of possibleNames(result)) {
    if (!kept.has(name)) result = withSetter(result, name, { condition, source: 'removed' });
  }
  for (const [name, value] of entries) {
    result = withSetter(result, name, { condition, source: hasHiddenAction(value) ? 'unknown' : { value } });
  }
  return result;
}

const ANY_NAME: [string, unknown][] = [[UNKNOWN, UNKNOWN]];

function afterOperation(known: KnownArguments, map: Path, operation: OldOperation): KnownArguments {
  const { op, path, condition } = operation;
  if (path.length === map.length + 1 && startsWith(path, map)) {
    return withSetter(known, String(path.at(-1)), { condition, source: sourceOf(operation) });
  }
  if (!startsWith(map, path)) return known;
  const [value, inside] = [op === 'remove' ? undefined : operation.value, map.slice(path.length)];
  const isKnown = probe(value, [...inside, '']).isCertain;
  return replaced(known, isKnown ? Object.entries(fieldsOf(valueAt(value, inside))) : ANY_NAME, condition);
}

/** One for each form of the template. `condition` is that of the operation, and so is known to hold. */
export function knownArguments(history: History, { from, to }: ArgumentsPlace, condition: string): KnownArguments[] {
  return history.templates.map((template) => {
    const items = itemsOf(valueAt(template, to)).map(fieldsOf);
    const entries = items.map(({ name, value }): [string, unknown] => [String(name), value]);
    const isKnown = probe(template, [...to, 0]).isCertain;
    let known = replaced({ setters: new Map(), isOpen: false }, isKnown ? entries : ANY_NAME, '');
    for (const earlier of history.oldOperations) {
      known = afterOperation(known, from, earlier.condition === condition ? { ...earlier, condition: '' } : earlier);
    }
    return known;
  });
}
