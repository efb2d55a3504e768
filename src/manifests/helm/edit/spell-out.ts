// Where `toYaml` prints fields that change, it is first replaced by a template that prints the same, field by field.
import { isEqual } from '../../../json/equal.js';
import { isSamePath, valueAt } from '../../../json/path.js';
import { fieldsOf, isAbsent, isEmpty } from '../../../json/read.js';
import { attempt } from '../../objects/obstacle.js';
import { nodesOf } from '../read/code.js';
import { outlineOf, type Part } from '../read/outline.js';
import { defaultsOf } from '../read/terms.js';
import { withoutNulls } from '../read/values.js';
import { isSerialized, type Printed } from './blanks.js';
import {
  converted,
  defaultsIn,
  drops,
  dropsEmpty,
  type Field,
  fieldIn,
  isList,
  isReferenceField,
  keysOf,
  takes,
} from './field.js';
import { mapParts, STEP } from './parts.js';

/** With no more fields than this left, they are named too. */
const FEW_FIELDS = 2;

/** Whether the conversion leaves a value as it is. An empty one is kept out by an `if`. */
function survives(field: Field, value: unknown): boolean {
  if (isAbsent(value) || typeof value !== 'object' || isEmpty(value)) return true;
  return isEqual(withoutNulls(attempt(() => converted(field, withoutNulls(value)))), withoutNulls(value));
}

function defaultsFor({ term }: Printed, part: Part): unknown[] {
  return defaultsOf(term, part.file.chart.values) ?? [];
}

export function needsSpellingOut(part: Part, printed: Printed, field: Field): boolean {
  if (field.isReshaped || defaultsIn(field).length > 0) return true;
  return isSerialized(printed) && !defaultsFor(printed, part).every((value) => survives(field, value));
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => ' '.repeat(STEP) + line);
}

function within(opening: string, lines: readonly string[]): string[] {
  return [`{{- ${opening} }}`, ...lines, '{{- end }}'];
}

function linesForKey(key: string, field: Field, column: number, isCertain: boolean): string[] {
  const isCollection = takes(field, {}) || isList(field);
  const print = (code: string): string[] => {
    if (isCollection) return [`${key}:`, ...indented([`{{- toYaml ${code} | nindent ${column + STEP} }}`])];
    return [`${key}: {{ ${field.codec ? code : `toJson ${code}`} }}`];
  };
  if (isCertain) return print(`.${key}`);
  const skipsZero = field.codec || (isCollection ? field.isReshaped || dropsEmpty(field) : dropsZero(field));
  return skipsZero ? within(`with .${key}`, print('.')) : within(`if not (kindIs "invalid" .${key})`, print(`.${key}`));
}

function dropsZero(field: Field): boolean {
  const zeros = (['', 0, false] as const).filter((zero) => takes(field, zero));
  return zeros.length > 0 && zeros.every((zero) => drops(field, zero));
}

/** The fields of the dot. `isWhole` says that no other line gives fields of this map. */
function linesForMap(field: Field, defaults: readonly unknown[], column: number, isWhole: boolean): string[] {
  const needsOwnLine = (key: string): boolean => {
    const inner = fieldIn(field, key);
    if (inner.isReshaped || !isSamePath([...(field.to ?? []), key], inner.to) || dropsZero(inner) || dropsEmpty(inner))
      return true;
    return (
      defaultsIn(field).some(([name]) => name === key) ||
      !defaults.every((value) => survives(inner, valueAt(value, [key])))
    );
  };
  const all = keysOf(field).filter((key) => !isReferenceField(field) || fieldIn(field, key).to);
  const changing = all.filter(needsOwnLine);
  const isComplete = isReferenceField(field) || (isWhole && all.length - changing.length <= FEW_FIELDS);
  const keys = isComplete ? all : changing;
  const lines = keys.flatMap((key) =>
    linesForKey(key, fieldIn(field, key), column, isWhole && fieldIn(field, key).isRequired),
  );
  const others = `omit . ${keys.map((key) => `"${key}"`).join(' ')}`;
  return isComplete ? lines : [...lines, ...within(`with ${others}`, [`{{- toYaml . | nindent ${column} }}`])];
}

function linesFor(part: Part, printed: Printed, field: Field, isWhole: boolean): string[] {
  const { term } = printed;
  const code = isSerialized(printed)
    ? printed.code
    : `${printed.code} | ${isList(field) ? 'fromYamlArray' : 'fromYaml'}`;
  const defaults = defaultsFor(printed, part);
  if (field.codec === 'arguments') {
    const lines = ['{{ quote $name }}: {{ toJson $value }}'];
    const isReadBack = !isSerialized(printed) || term.id.includes('(fromYaml ');
    const mayHaveNulls = isReadBack || defaults.some((map) => Object.values(fieldsOf(map)).includes(null));
    return within(
      `range $name, $value := ${code}`,
      mayHaveNulls ? within('if not (kindIs "invalid" $value)', lines) : lines,
    );
  }
  if (isList(field)) {
    const [first = '', ...others] = linesForMap(fieldIn(field, 0), defaults.flat(), part.column + STEP, true);
    return within(
      `range ${code}`,
      first.startsWith('{{') ? ['-', ...indented([first, ...others])] : [`- ${first}`, ...indented(others)],
    );
  }
  const lines = linesForMap(field, defaults, part.column, isWhole);
  return code === '.' && part.scope.truths.has(term.id) ? lines : within(`with ${code}`, lines);
}

/** Whether an action prints the fields that were not given lines of their own. */
export function isRemainder({ term }: Printed, field: Field): boolean {
  if (term.type !== 'call' || term.name !== 'omit') return false;
  const omitted = new Set(term.args.map((one) => (one.type === 'constant' ? one.value : undefined)));
  const stays = (key: string): boolean => {
    const { isReshaped, to } = fieldIn(field, key);
    return (
      !isReshaped && isSamePath([...(field.to ?? []), key], to) && !defaultsIn(field).some(([name]) => name === key)
    );
  };
  return !field.codec && keysOf(field).every((key) => omitted.has(key) || stays(key));
}

/** The lines in place of an action that prints a whole map or list. */
export function spelledOut(part: Part, printed: Printed, field: Field, isWhole: boolean): Part[] {
  const text = linesFor(part, printed, field, isWhole)
    .map((line) => `\n${' '.repeat(part.column)}${line}`)
    .join('');
  const { file, offset, scope } = part;
  const [document] = outlineOf({ file: { ...file, text }, nodes: nodesOf(text), scope }).documents;
  const comments = part.above.map((comment) => ({ ...comment, above: [] }));
  const parts = (document?.children ?? []).map((one) =>
    mapParts(one, ({ guards }) => ({ file, offset, guards: [...part.guards, ...guards] })),
  );
  return [...comments, ...parts];
}
