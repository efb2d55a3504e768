// The `valueFrom` of an operation: a variable, or a Go template whose output is read as YAML.
import { locateField } from '../../conversion/field-moves.js';
import { formatPath } from '../../json/errors.js';
import type { Path } from '../../json/path.js';
import { type Fields, isText } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { newPlaceOf } from '../objects/moved-fields.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { walk } from '../objects/paths.js';
import { partialObject, upgrade } from '../objects/upgrade.js';
import { changeInside } from '../operations/operation-list.js';
import { UNKNOWN } from '../operations/state.js';
import { argumentsAsList, innerArgumentsAsLists, rangeOverArguments } from './go-templates/argument-lines.js';
import { editGoTemplate, hasHiddenAction, readGoTemplate } from './go-templates/edit-yaml.js';
import { wholeValueOf } from './go-templates/expressions.js';

/** Stands in for a map whose keys are not known. */
export const OPEN_MAP: Fields = { [UNKNOWN]: UNKNOWN };

export interface ComputedValue {
  /** Stands in for the value in v1beta1. */
  standIn: unknown;
  /** The new `valueFrom`, given the conversion of the stand-in. */
  valueFromFor(converted: unknown): Fields;
}

function hasComputedKey(value: unknown): boolean {
  let isFound = false;
  walk(value, [], (_, path) => {
    isFound ||= hasHiddenAction(path.at(-1));
    return !isFound;
  });
  return isFound;
}

/** Conversion can run on the template's own YAML, if it needs none of the values that the actions give. */
function asYaml(kind: Kind, path: Path, valueFrom: Fields): ComputedValue | undefined {
  const template = isText(valueFrom.template) ? readGoTemplate(valueFrom.template) : undefined;
  const standIn = template?.document.root.value;
  if (!template || hasComputedKey(standIn)) return undefined;
  if (attempt(() => upgrade(kind, partialObject(path, standIn))) instanceof Obstacle) return undefined;
  const valueFromFor = (value: unknown): Fields => {
    const { relocations } = changeInside(kind, { op: 'add', path, value: standIn }, [], []);
    const text = editGoTemplate(template, { value, relocations });
    if (text === undefined)
      throw new Obstacle([], 'its template sets fields that change in v1beta2; rewrite it by hand');
    return { ...valueFrom, template: text };
  };
  return { standIn, valueFromFor };
}

function byGuess(kind: Kind, path: Path, valueFrom: Fields): Fields {
  const { move, rest } = locateField(kind, path);
  const { template } = valueFrom;
  if (!move?.codec) return isText(template) ? { ...valueFrom, template: innerArgumentsAsLists(template) } : valueFrom;
  if (move.codec !== 'arguments' || rest.length > 0) {
    throw new Obstacle(
      [],
      `its value is computed, and ${formatPath(path)} has another form in v1beta2; rewrite it by hand`,
    );
  }
  const map = wholeValueOf(valueFrom);
  return { template: map ? rangeOverArguments(map) : argumentsAsList(String(template)) };
}

/** The new form of a `valueFrom` at a path of v1beta1. Whether it is right shows when the class is rendered. */
export function computedValueAt(kind: Kind, path: Path, valueFrom: Fields): ComputedValue {
  const { to, isReshaped } = newPlaceOf(kind, path);
  if (!to || !isReshaped) return { standIn: UNKNOWN, valueFromFor: () => valueFrom };
  const edited = asYaml(kind, path, valueFrom);
  if (edited) return edited;
  const guessed = byGuess(kind, path, valueFrom);
  return { standIn: OPEN_MAP, valueFromFor: () => guessed };
}
