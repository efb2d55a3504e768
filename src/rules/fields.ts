// Rules about single fields.
import { isEqual } from '../json/equal.js';
import { type Fields, fieldsOf, isAbsent, isEmpty, isFields, textOf } from '../json/read.js';
import { put, withFields } from '../json/update.js';
import { valuesThat } from './memory.js';
import { keysOf } from './paths.js';
import { type Codec, type Direction, type Memory, NO_CONTEXT, type Rule } from './rule.js';
import { copyFields } from './tree.js';

/** A field that has another place in v1beta2, and with a codec another form too. */
export function move<Old extends string, New extends string>(
  from: Old,
  to: New,
  codec?: Codec,
): NoInfer<Rule<Old, New>> {
  return { moves: [{ from: keysOf(from), to: keysOf(to), codec }] };
}

/** A field that keeps its place and changes its form. */
export function recode<Path extends string>(path: Path, codec: Codec): NoInfer<Rule<Path, Path>> {
  return move(path, path, codec);
}

/** Fields that v1beta2 does not have. */
export function drop<Old extends string>(...paths: Old[]): NoInfer<Rule<Old, never>> {
  return { moves: paths.map((path) => ({ from: keysOf(path), to: undefined })) };
}

/** Fields that v1beta1 does not have. Unless a rule remembers them, they are lost going down. */
export function added<New extends string>(...paths: New[]): NoInfer<Rule<never, New>> {
  return { moves: paths.map((path) => ({ from: undefined, to: keysOf(path) })) };
}

/** Puts a field in the annotation going down, and reads it from there going up. */
export function remember<New extends string>(path: New, memory: Memory): NoInfer<Rule<never, New>> {
  return { kept: [{ scope: [], path: keysOf(path), memory }] };
}

/** A field that v1beta1 does not have, and that the annotation holds if it passes `isValid`. */
export function keep<New extends string>(path: New, isValid: (value: unknown) => boolean): NoInfer<Rule<never, New>> {
  return { ...added(path), ...remember(path, valuesThat(isValid)) };
}

/**
 * A field whose `false` or `0` v1beta1 cannot tell from unset. Going up it is left out, unless the annotation has it:
 * an invented zero is a changed spec, and can roll a control plane.
 */
export function keepZero<Path extends string>(path: Path, zero: false | 0): NoInfer<Rule<Path, Path>> {
  const codec: Codec = { up: (value) => (value === zero ? undefined : value), down: (value) => value };
  return {
    ...recode(path, codec),
    ...remember(
      path,
      valuesThat((value) => value === zero),
    ),
  };
}

/** A repeated name counts as out of order. */
function isSortedByName(list: readonly unknown[]): boolean {
  const names = list.map((item) => textOf(fieldsOf(item).name) ?? '');
  return names.every((name, index) => (names[index - 1] ?? '') < name);
}

/**
 * A list that is a map in v1beta1, which has no order and no repeats. The annotation holds a list that the map would not
 * give back, and restores it while the map is still the one that it gave.
 */
export function listAsMap<Path extends string>(path: Path, codec: Codec): NoInfer<Rule<Path, Path>> {
  const throughMap = (list: unknown): unknown => codec.up(codec.down(list, NO_CONTEXT), NO_CONTEXT);
  const memory: Memory = {
    save: (list) => (Array.isArray(list) && !isSortedByName(list) ? list : undefined),
    restore: (live, saved) => (Array.isArray(saved) && isEqual(throughMap(saved), live) ? saved : live),
  };
  return { ...recode(path, codec), ...remember(path, memory) };
}

/** Fields that are left out going up if they pass `isRefused`. */
export function omitIf<New extends string>(
  isRefused: (value: unknown) => boolean,
  ...paths: New[]
): NoInfer<Rule<never, New>> {
  const change = (value: unknown): unknown => (isRefused(value) ? undefined : value);
  return { finishes: paths.map((path) => ({ direction: 'up', path: keysOf(path), change })) };
}

function isZero(value: unknown): boolean {
  return value === '' || (typeof value === 'number' ? value <= 0 : isEmpty(value));
}

/**
 * Fields whose `""`, `0`, `[]` or `{}` v1beta1 stores and v1beta2 refuses. The API server does not validate a
 * conversion, but it would refuse the next edit.
 */
export function omitEmpty<New extends string>(...paths: New[]): NoInfer<Rule<never, New>> {
  return omitIf(isZero, ...paths);
}

/** Changes the object that the rules are about, after its fields have moved. For what no other rule can say. */
export function adjust(direction: Direction, changesOf: (object: Fields) => Fields): Rule<never, never> {
  const change = (value: unknown): unknown => (isFields(value) ? withFields(value, changesOf(value)) : value);
  return { finishes: [{ direction, path: [], change }] };
}

/** Gives a field that the resulting version requires a value, if it has none. */
export function fill<Key extends string>(
  direction: Direction,
  key: Key,
  makeValue: () => unknown,
): NoInfer<Rule<Key, never>> {
  const change = (value: unknown): unknown => {
    if (!isFields(value) || !isAbsent(value[key])) return value;
    const filled = copyFields(value);
    put(filled, key, makeValue());
    return filled;
  };
  return { finishes: [{ direction, path: [], change }] };
}
