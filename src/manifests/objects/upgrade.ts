// `convert`, for an object as a file has it.
import { convert } from '../../conversion/convert.js';
import { ClusterApiError, formatPath } from '../../json/errors.js';
import { type Path, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf, isFields, isText } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { withFields } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';
import { Annotation } from '../../kube/names.js';
import { isFilledInLater } from '../read/variables.js';
import { apiVersionOf } from '../read/versions.js';
import { type MovedField, movedFieldsOf, withItemsOf } from './moved-fields.js';
import { Obstacle } from './obstacle.js';
import { withValuesAt, wrapped } from './paths.js';
import { withoutRefusedZeros } from './refused-zeros.js';

/** What to do about a variable whose value the rule would have to read, if it would. */
function remedyFor({ from, move, isReached }: MovedField): string | undefined {
  if (!move.to) return undefined;
  const to = formatPath(withItemsOf(from, move.to));
  if (!isReached) return `its fields change in v1beta2 (${move.from.at(-1)} is one); write them out`;
  if (move.codec === 'duration') return `v1beta2 wants a number of seconds at ${to}`;
  if (move.codec === 'arguments') return 'v1beta2 wants a list of { name, value } here';
  return move.codec && `the value has another form in v1beta2, at ${to}`;
}

/** The obstacle of a variable whose value the conversion would have to read. */
class NeedsValue extends Obstacle {
  constructor(path: Path, value: string, remedy: string) {
    super(path, `${quote(value)} is filled in later, but ${remedy}. Migrate this object and that value by hand`);
  }
}

function requireKnownValues(fields: readonly MovedField[]): void {
  for (const field of fields) {
    const { from, move, value } = field;
    const remedy = isFilledInLater(value) && remedyFor(field);
    if (remedy) throw new NeedsValue(from, String(value), remedy);
    if (!field.isReached || !isFields(value)) continue;
    const { apiVersion } = value;
    if (move.codec === 'reference' && isFilledInLater(apiVersion) && !/^[\w.-]+\//.test(apiVersion)) {
      throw new NeedsValue([...from, 'apiVersion'], apiVersion, 'v1beta2 wants its group alone, as apiGroup');
    }
    const domain = move.codec === 'failureDomains' && Object.entries(value).find(([, entry]) => isFilledInLater(entry));
    if (domain) throw new NeedsValue([...from, domain[0]], String(domain[1]), 'v1beta2 wants the name inside it');
  }
}

function convertOrExplain(kind: Kind, object: Fields, fields: readonly MovedField[]): Fields {
  try {
    return fieldsOf(convert({ ...object, apiVersion: apiVersionOf(kind, 'v1beta1'), kind }, 'v1beta2'));
  } catch (error) {
    if (!(error instanceof ClusterApiError)) throw error;
    const field = fields.find(({ from }) => [from, [...from, 'apiVersion']].map(formatPath).includes(error.path));
    throw new Obstacle(
      field?.from ?? [],
      `${field ? error.issue.message : error.message}; correct it and migrate again`,
      'error',
    );
  }
}

/** v1beta1 defaulted a strategy's `type`, and v1beta2 requires it. */
function withStrategyTypes(converted: Fields, fields: readonly MovedField[]): Fields {
  const untyped = fields
    .filter(({ move, isReached }) => isReached && move.to?.at(-1) === 'strategy')
    .map(({ from, move }) => withItemsOf(from, move.to ?? []))
    .filter((path) => isFields(valueAt(converted, path)) && !isText(valueAt(converted, [...path, 'type'])));
  return fieldsOf(
    withValuesAt(
      converted,
      untyped.map((path) => [[...path, 'type'], 'RollingUpdate']),
    ),
  );
}

/** The object in v1beta2, with no default added. */
export function upgradePatch(kind: Kind, object: Fields, fields = movedFieldsOf(kind, object)): Fields {
  requireKnownValues(fields);
  const converted = convertOrExplain(kind, object, fields);
  // An API server ignores the status of a manifest, so an empty one does no harm.
  const status = converted.status ?? (isFields(object.status) ? {} : object.status);
  const hasConversionData = valueAt(object.metadata, ['annotations', Annotation.ConversionData]) !== undefined;
  return withFields(converted, { metadata: hasConversionData ? converted.metadata : object.metadata, status });
}

/** The object in v1beta2. Throws an `Obstacle` if that needs a variable's value, or a value is malformed. */
export function upgrade(kind: Kind, object: Fields, fields = movedFieldsOf(kind, object)): Fields {
  return withStrategyTypes(withoutRefusedZeros(kind, upgradePatch(kind, object, fields)), fields);
}

/** An object that has only the given value. */
export function partialObject(path: Path, value: unknown): Fields {
  return fieldsOf(wrapped(path, value));
}
