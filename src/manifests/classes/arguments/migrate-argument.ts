// The operations of a definition that each set or remove one argument, such as `add …/extraArgs/cloud-provider`.
import { locateField } from '../../../conversion/field-moves.js';
import { formatPath } from '../../../json/errors.js';
import { isSamePath, startsWith } from '../../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../../json/read.js';
import { withFields } from '../../../json/update.js';
import type { Kind } from '../../../kinds/table.js';
import type { Note } from '../../objects/change.js';
import { newPlaceOf } from '../../objects/moved-fields.js';
import { Obstacle } from '../../objects/obstacle.js';
import { itemOf, operationOf } from '../../operations/operation-list.js';
import { UNKNOWN } from '../../operations/state.js';
import { OPEN_MAP } from '../computed-value.js';
import { type OldOperation, type PatchSetting, recordNew, recordOld } from '../history.js';
import { type OperationChange, writeComputed, writeLiteral } from '../migrate-operation.js';
import { type ArgumentsPlace, knownArguments, sourceOf } from './known-arguments.js';
import { type Argument, type Form, type Placed, placeArguments } from './place-arguments.js';
import { printItem, type Source } from './print-item.js';

export type PlacedArgument = Placed & { place: ArgumentsPlace };

type Written = Omit<OldOperation, 'condition'>;

function read(item: unknown): Written | undefined {
  const [operation, { valueFrom }] = [operationOf(item), fieldsOf(item)];
  return operation && { ...operation, valueFrom: isFields(valueFrom) ? valueFrom : undefined };
}

function placeOf(kind: Kind, { path }: Written): ArgumentsPlace | undefined {
  const { move, rest } = locateField(kind, path);
  const { to } = newPlaceOf(kind, path);
  return to && move?.codec === 'arguments' && rest.length === 1 ? { from: path.slice(0, -1), to } : undefined;
}

/**
 * If the item at `start` is about one argument: the items from there on that are about the same list, by the index at
 * which each is to stand. An operation on the whole list, or on a parent, ends the group.
 */
export function planArguments(
  setting: PatchSetting,
  items: readonly unknown[],
  start: number,
): Map<number, PlacedArgument> {
  const first = read(items[start]);
  const place = first && placeOf(setting.kind, first);
  if (!place) return new Map();
  const group: Argument[] = [];
  for (let index = start; index < items.length; index++) {
    const operation = read(items[index]);
    if (!operation || startsWith(place.from, operation.path)) break;
    if (!isSamePath(place.from, operation.path.slice(0, -1))) continue;
    group.push({ index, name: String(operation.path.at(-1)), source: sourceOf(operation) });
  }
  const states = setting.histories.flatMap((history) => knownArguments(history, place, setting.condition));
  return new Map(
    placeArguments(states, group).map((one, turn) => [group[turn]?.index ?? one.index, { ...one, place }]),
  );
}

function addItem(
  setting: PatchSetting,
  written: Fields,
  { name, place }: PlacedArgument,
  key: 0 | '-',
): OperationChange {
  const { value, valueFrom } = written;
  const source: Source = isFields(valueFrom) ? { valueFrom } : { value };
  const operation = {
    op: 'add',
    path: [...place.to, key],
    value: { name, value: valueFrom ? UNKNOWN : (value ?? '') },
  };
  recordNew(setting, [operation]);
  const item = itemOf(written, operation);
  if (!valueFrom) return { items: [item], relocations: [{ from: ['value'], to: ['value', 'value'] }], notes: [] };
  const template = `${printItem(name, source)}\n`;
  return { items: [withFields(item, { value: undefined, valueFrom: { template } })], relocations: [], notes: [] };
}

function writeList(
  setting: PatchSetting,
  written: Fields,
  { name, place }: PlacedArgument,
  { list, repeats }: Extract<Form, { type: 'list' }>,
): OperationChange {
  const old = { op: 'add', path: place.from };
  const change =
    'map' in list
      ? writeLiteral(setting, withFields(written, { valueFrom: undefined }), { ...old, value: list.map })
      : writeComputed(setting, written, old, { standIn: OPEN_MAP, valueFromFor: () => ({ template: list.template }) });
  const message = `now sets all of ${place.to.at(-1)}, since a class cannot reach the place of ${name} in a list. Keep it in step with the template and with earlier patches`;
  return { ...change, relocations: [], notes: repeats ? [{ path: ['path'], message }] : [] };
}

function unsortedNote({ allowRollout }: PatchSetting, { name, place }: PlacedArgument): Note {
  const cause = `${name} can only be appended to ${place.to.at(-1)}, where conversion sorted it in, and another order replaces Machines`;
  if (allowRollout) return { path: ['path'], message: cause };
  throw new Obstacle([], `${cause}; make one operation set all of them, or accept that with --allow-rollout`);
}

export function migrateArgument(setting: PatchSetting, item: unknown, argument: PlacedArgument): OperationChange {
  const [written, old] = [fieldsOf(item), read(item)];
  const { form, name, place } = argument;
  if (old) recordOld(setting, old);
  switch (form.type) {
    case 'last':
      return addItem(setting, written, argument, '-');
    case 'first':
      return addItem(setting, written, argument, 0);
    case 'unsorted':
      return { ...addItem(setting, written, argument, '-'), notes: [unsortedNote(setting, argument)] };
    case 'list':
      return writeList(setting, written, argument, form);
    case 'merged':
      return { items: [], relocations: [], notes: [] };
    case 'impossible':
      throw new Obstacle(
        [],
        `${formatPath(place.to)} is a list in v1beta2, where a class cannot reach ${name}, and what else it holds varies or is not known; make this operation set all the arguments, for one template at a time`,
      );
  }
}
