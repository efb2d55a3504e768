// One item of a definition's `jsonPatches`.
import { formatPath } from '../../json/errors.js';
import { isSamePath, type Path, startsWith, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { isItemKey, withValuesAt } from '../objects/paths.js';
import { changeInside, type ItemChange, itemOf, literalChange, operationOf } from '../operations/operation-list.js';
import type { NewOperation } from '../operations/rewrite-operation.js';
import { type Operation, UNKNOWN } from '../operations/state.js';
import { type ComputedValue, computedValueAt } from './computed-value.js';
import { hasHiddenAction } from './go-templates/edit-yaml.js';
import { type PatchSetting, recordNew, recordOld } from './history.js';
import { possibleStates, rewriteForAll } from './possible-states.js';

export interface OperationChange extends ItemChange {
  /** A new operation that goes first, and makes the parents that v1beta2 lacks. */
  starter?: Fields | undefined;
}

const BODY: Path = ['spec', 'template', 'spec'];
const METADATA: Path = ['spec', 'template', 'metadata'];

function requireWorkable(old: Operation, { op, path }: Operation): void {
  if (op === 'remove' && startsWith(BODY, path)) {
    const remedy = 'give the template a field that stays, or take the operation out';
    throw new Obstacle([], `it would remove ${formatPath(path)}, which the topology controller cannot do; ${remedy}`);
  }
  if (path.length === 1 && !isSamePath(path, old.path)) {
    const remedy = 'move a value that every Cluster gets from a patch into the template, and migrate again';
    throw new Obstacle(
      [],
      `its template has no spec in v1beta2, and Cluster API before v1.11.5 and v1.12.2 refuses a patch that adds /spec; ${remedy}`,
    );
  }
}

/** Conversion drops an empty list or map. One that is only there to be added to can stay. */
function keptEmpty(setting: PatchSetting, states: readonly unknown[], old: Operation): NewOperation[] | undefined {
  const isEmpty = typeof old.value === 'object' && old.value !== null && Object.keys(old.value).length === 0;
  const { to, isReshaped } = newPlaceOf(setting.kind, old.path);
  if (!isEmpty || !to || isReshaped) return undefined;
  const hasParent = states.every((state) => state === UNKNOWN || valueAt(state, to.slice(0, -1)) !== undefined);
  return hasParent ? [{ ...old, path: to, inner: [] }] : undefined;
}

/** The new operations, which go into the histories too. */
function rewrite(setting: PatchSetting, old: Operation, isAlwaysFilled = false): NewOperation[] {
  const { kind, histories, condition } = setting;
  // The controller may put labels and annotations there, so the template does not say whether the map exists.
  if (startsWith(old.path, METADATA) && old.path.length > METADATA.length + 1) return [{ ...old, inner: [] }];
  const states = histories.flatMap((history) => possibleStates(kind, history, old, condition));
  const operations = (isAlwaysFilled && keptEmpty(setting, states, old)) || rewriteForAll(kind, states, old);
  for (const operation of operations) requireWorkable(old, operation);
  recordNew(setting, operations);
  return operations;
}

export function writeLiteral(
  setting: PatchSetting,
  written: Fields,
  old: Operation,
  isFilled = false,
): OperationChange {
  return literalChange(setting.kind, written, old, rewrite(setting, old, isFilled));
}

/** Wrapping a Go template in new parents would change what its indentation means, so they get an operation of their own. */
function splitOffParents(whole: NewOperation, inner: Path): { starter?: Fields; own: Operation } {
  const [above, key] = [inner.slice(0, -1), inner.at(-1)];
  if (key === undefined) return { own: whole };
  if (isItemKey(whole.path.at(-1)) || above.some(isItemKey)) {
    throw new Obstacle(
      [],
      'its value is computed, and goes inside a new item of a list in v1beta2; rewrite it by hand',
    );
  }
  const parent = isItemKey(key) ? [] : withFields(valueAt(whole.value, above), { [key]: undefined });
  return {
    starter: itemOf({}, { ...whole, value: withValuesAt(whole.value, [[above, parent]]) }),
    own: { op: 'add', path: [...whole.path, ...above, isItemKey(key) ? '-' : key] },
  };
}

export function writeComputed(
  setting: PatchSetting,
  written: Fields,
  given: Operation,
  computed: ComputedValue,
): OperationChange {
  const old = { ...given, value: computed.standIn };
  const [first, ...further] = rewrite(setting, old);
  if (!first) return literalChange(setting.kind, written, old, []);
  if (!first.inner || further.some(({ value }) => hasHiddenAction(value))) {
    throw new Obstacle([], 'its value is computed, and goes to several fields in v1beta2; rewrite it by hand');
  }
  const { starter, own } = splitOffParents(first, first.inner);
  const valueFrom = computed.valueFromFor(valueAt(first.value, first.inner));
  const notes = changeInside(setting.kind, old, [], []).notes.map(({ path, message }) => ({
    path: ['valueFrom'],
    message: `${formatPath(path)}: ${message}`,
  }));
  const item = withFields(itemOf(written, own), { value: undefined, valueFrom });
  return { starter, items: [item, ...further.map((one) => itemOf({}, one))], relocations: [], notes };
}

/** `isAlwaysFilled` says that a later operation always adds to what this one sets. */
export function migrateOperation(setting: PatchSetting, item: unknown, isAlwaysFilled: boolean): OperationChange {
  const written = fieldsOf(item);
  const old = operationOf(written);
  if (!old) throw new Obstacle([], 'it needs an op, and a path that starts with /; correct it and migrate again');
  const { valueFrom } = written;
  if (!isFields(valueFrom) || old.op === 'remove') {
    recordOld(setting, old);
    return writeLiteral(setting, written, old, isAlwaysFilled);
  }
  const computed = computedValueAt(setting.kind, old.path, valueFrom);
  recordOld(setting, { ...old, value: computed.standIn });
  return writeComputed(setting, written, old, computed);
}
