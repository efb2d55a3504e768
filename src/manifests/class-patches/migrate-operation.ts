// One item of a definition's `jsonPatches`.
import { formatPath } from '../../json/errors.js';
import { type Fields, fieldsOf, itemsOf } from '../../json/read.js';
import { compareText } from '../../json/text.js';
import { withFields } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';
import { newPlaceOf } from '../objects/moved-fields.js';
import { type Note, Obstacle } from '../objects/obstacle.js';
import { NeedsValue } from '../objects/upgrade.js';
import { changeInside, type ItemChange, itemOf, literalChange, operationOf } from '../operations/operation-list.js';
import type { NewOperation } from '../operations/rewrite-operation.js';
import { type Operation, UNKNOWN } from '../operations/state.js';
import { valueAt } from '../read/tree.js';
import {
  actionForVariable,
  editGoTemplate,
  type GoTemplate,
  hasHiddenAction,
  readGoTemplate,
  wrapGoTemplate,
} from './go-template.js';
import { type History, possibleStates, rewriteForAll } from './possible-states.js';

export interface PatchSetting {
  kind: Kind;
  /** One for each use of a template that the definition selects. */
  histories: readonly History[];
  condition: string;
  /** Whether a later operation always adds to what this one sets. */
  isAlwaysFilled: () => boolean;
}

function valueFromFor(
  kind: Kind,
  valueFrom: Fields,
  old: Operation,
  next: NewOperation,
  template: GoTemplate | undefined,
): Fields {
  const { value, inner = [] } = next;
  if (typeof valueFrom.template !== 'string') {
    if (inner.length === 0) return valueFrom;
    const action = actionForVariable(String(valueFrom.variable), inner.at(-1) === 'value');
    return { template: wrapGoTemplate(action, value, inner) };
  }
  const text = template
    ? editGoTemplate(template, {
        value: valueAt(value, inner),
        relocations: changeInside(kind, old, [], []).relocations,
      })
    : valueFrom.template;
  return { ...valueFrom, template: wrapGoTemplate(text, value, inner) };
}

function computedChange(
  kind: Kind,
  written: Fields,
  old: Operation,
  operations: readonly NewOperation[],
  template: GoTemplate | undefined,
): ItemChange {
  const [first, ...further] = operations;
  const isSpread = further.some(({ value }) => hasHiddenAction(value));
  if (!first?.inner || isSpread) {
    throw new Obstacle([], 'its value is computed, and goes to several fields in v1beta2; rewrite it by hand');
  }
  const valueFrom = valueFromFor(kind, fieldsOf(written.valueFrom), old, first, template);
  return {
    items: [
      withFields(itemOf(written, first), { value: undefined, valueFrom }),
      ...further.map((one) => itemOf({}, one)),
    ],
    relocations: [],
    notes: changeInside(kind, old, [], []).notes.map(({ path, message }) => ({
      path: ['valueFrom'],
      message: `${formatPath(path)}: ${message}`,
    })),
  };
}

/** Conversion sorted the arguments, and appending does not. */
function orderNotes(kind: Kind, old: Operation, states: readonly unknown[]): Note[] {
  const { to, entry } = newPlaceOf(kind, old.path);
  if (!to || !entry) return [];
  const comesAfter = (item: unknown): boolean => compareText(String(fieldsOf(item).name), entry.name) > 0;
  if (!states.some((state) => itemsOf(valueAt(state, to)).some(comesAfter))) return [];
  const message = `${entry.name} is now appended to ${to.at(-1)}, where conversion sorted it in. The order changes, so a rollout may follow`;
  return [{ path: ['path'], message }];
}

/** Conversion drops an empty list or map. One that is only there to be added to can stay. */
function emptyStarter(setting: PatchSetting, states: readonly unknown[], old: Operation): NewOperation[] | undefined {
  const isEmpty = typeof old.value === 'object' && old.value !== null && Object.keys(old.value).length === 0;
  const { to, isReshaped } = newPlaceOf(setting.kind, old.path);
  if (!isEmpty || !to || isReshaped || !setting.isAlwaysFilled()) return undefined;
  const hasParent = states.every((state) => state === UNKNOWN || valueAt(state, to.slice(0, -1)) !== undefined);
  return hasParent ? [{ ...old, path: to, inner: [] }] : undefined;
}

/** The variables that stand in for a computed value are ours, and would mean nothing in a message. */
function rewriteComputed(kind: Kind, states: readonly unknown[], old: Operation): NewOperation[] {
  try {
    return rewriteForAll(kind, states, old);
  } catch (error) {
    if (!(error instanceof NeedsValue)) throw error;
    const field = formatPath(error.path);
    throw new Obstacle([], `its value is computed, and ${field} has another form in v1beta2; rewrite it by hand`);
  }
}

/** Migrates one operation, and adds it to the histories. */
export function migrateOperation(setting: PatchSetting, item: unknown): ItemChange {
  const { kind, histories, condition } = setting;
  const written = fieldsOf(item);
  const given = operationOf(written);
  if (!given) throw new Obstacle([], 'it needs an op, and a path that starts with /; correct it and migrate again');
  const isComputed = written.valueFrom !== undefined && given.op !== 'remove';
  const { template: text } = fieldsOf(written.valueFrom);
  const { to, isReshaped } = newPlaceOf(kind, given.path);
  const template = isComputed && to && isReshaped && typeof text === 'string' ? readGoTemplate(text) : undefined;
  const old = isComputed ? { ...given, value: template?.document.root.value ?? UNKNOWN } : given;

  const states = histories.flatMap((history) => possibleStates(kind, history, old, condition));
  const rewrite = isComputed ? rewriteComputed : rewriteForAll;
  const operations = emptyStarter(setting, states, old) ?? rewrite(kind, states, old);
  for (const history of histories)
    for (const operation of operations) history.operations.push({ operation, condition });

  const change =
    isComputed && operations.length > 0
      ? computedChange(kind, written, old, operations, template)
      : literalChange(kind, written, old, operations);
  return { ...change, notes: [...change.notes, ...orderNotes(kind, old, states)] };
}
