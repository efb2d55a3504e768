// The `jsonPatches` of one definition.
import type { Path } from '../../json/path.js';
import type { Change, Note, Relocation } from '../objects/change.js';
import { blaming } from '../objects/obstacle.js';
import { migrateArgument, type PlacedArgument, planArguments } from './arguments/migrate-argument.js';
import type { PatchSetting } from './history.js';
import { migrateOperation, type OperationChange } from './migrate-operation.js';
import type { Definition } from './template-uses.js';

/** The change to the operation that had this index. */
type Turn = readonly [index: number, change: OperationChange];

function joined(turns: readonly Turn[], notesAt: Path): Change {
  const value: unknown[] = [];
  const relocations: Relocation[] = [];
  const notes: Note[] = [];
  for (const [index, { starter, items, ...inside }] of turns) {
    if (starter) value.push(starter);
    const place = items.length > 0 ? [value.length] : undefined;
    value.push(...items);
    for (const { from, to } of [{ from: [], to: [] }, ...inside.relocations]) {
      relocations.push({ from: [index, ...from], to: place && to && [...place, ...to] });
    }
    notes.push(...inside.notes.map((note) => ({ ...note, path: [...notesAt, index, ...note.path] })));
  }
  return { value, relocations, notes };
}

/** `isAlwaysFilled` says whether a later operation always adds to what the one at an index sets. */
export function migrateDefinition(
  setting: PatchSetting,
  { path, jsonPatches }: Definition,
  isAlwaysFilled: (index: number) => boolean,
): Change {
  const planned = new Map<number, PlacedArgument>();
  const turns = jsonPatches.map((_, turn): Turn => {
    if (!planned.has(turn)) for (const [at, one] of planArguments(setting, jsonPatches, turn)) planned.set(at, one);
    const argument = planned.get(turn);
    const index = argument?.index ?? turn;
    const item = jsonPatches[index];
    const work = (): OperationChange =>
      argument ? migrateArgument(setting, item, argument) : migrateOperation(setting, item, isAlwaysFilled(index));
    return [index, blaming([...path, 'jsonPatches', index], work)];
  });
  return joined(turns, [...path, 'jsonPatches']);
}
