// A patch with `enabledIf` may or may not have run. A later operation needs one new form that is right either way.
import { isEqual } from '../../json/equal.js';
import { startsWith } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { furtherPlacesOf, newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { isItemKey } from '../objects/paths.js';
import { type NewOperation, rewriteOperation } from '../operations/rewrite-operation.js';
import { applied, type Operation } from '../operations/state.js';
import type { History } from './history.js';

const MAX_CONDITIONS = 6;

function dependsOnConditions(): Obstacle {
  const remedy = 'set the parent or list in the template, or in an earlier patch without enabledIf, and migrate again';
  return new Obstacle(
    [],
    `its v1beta2 form differs between the templates that it selects, or with the patches that are enabled; ${remedy}`,
  );
}

/** Whether an earlier operation, which is in v1beta2 already, can decide the new form of `operation`. */
function bearingOn(kind: Kind, operation: Operation): (earlier: Operation) => boolean {
  const { to, entry } = newPlaceOf(kind, operation.path);
  const places = to ? [to, ...furtherPlacesOf(kind, operation.path, to)] : [];
  return ({ op, path, value }) => {
    if (op === 'add' && isItemKey(path.at(-1))) return entry !== undefined && fieldsOf(value).name === entry.name;
    return places.some((place) => startsWith(place, path) || startsWith(path, place));
  };
}

/** The states in which an operation under the given condition can find the template. */
export function possibleStates(kind: Kind, history: History, operation: Operation, condition: string): unknown[] {
  const bears = bearingOn(kind, operation);
  const open = history.operations.filter((earlier) => earlier.condition !== '' && earlier.condition !== condition);
  const deciding = new Set(open.filter((earlier) => bears(earlier.operation)).map((earlier) => earlier.condition));
  if (deciding.size > MAX_CONDITIONS) throw dependsOnConditions();
  let choices: string[][] = [[]];
  for (const one of deciding) choices = choices.flatMap((chosen) => [chosen, [...chosen, one]]);
  if (open.length > 0) choices.push(open.map((earlier) => earlier.condition));
  return choices.flatMap((chosen) => {
    const enabled = new Set(['', condition, ...chosen]);
    const operations = history.operations.filter((earlier) => enabled.has(earlier.condition));
    return history.templates.map((template) =>
      operations.reduce((state, earlier) => applied(state, earlier.operation), template),
    );
  });
}

/** The one new form that suits all the states. */
export function rewriteForAll(kind: Kind, states: readonly unknown[], operation: Operation): NewOperation[] {
  const forms = states.map((state) => rewriteOperation({ kind, state, allowsIndexes: false }, operation));
  // `add` also replaces what is there, so it serves where only some states have the field.
  const asAdding = (form: NewOperation[]): NewOperation[] =>
    form.map((one) => (one.op === 'replace' ? { ...one, op: 'add' } : one));
  const agreed = [forms, forms.map(asAdding)].find((all) => all.every((form) => isEqual(form, all[0])))?.[0];
  if (!agreed) throw dependsOnConditions();
  return agreed;
}
