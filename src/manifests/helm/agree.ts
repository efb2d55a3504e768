// A named template changes only if all who read it need the same new text. Each edit that would spoil one is held back.
import { groupBy } from '../../json/group-by.js';
import { attempt } from '../objects/obstacle.js';
import { LineObstacle } from './edit/parts.js';
import { flattened, printLines } from './edit/print.js';
import type { NamedEdit } from './edit/rearrange.js';
import { migrateObject, type ObjectEdit } from './migrate-object.js';
import { type Body, placeAt } from './read/chart.js';
import type { Line } from './read/lines.js';
import { outlineOf } from './read/outline.js';
import type { Use, Uses } from './uses.js';

export function isOnLine({ body, offset }: Use, line: Line): boolean {
  return body.file === line.file && offset >= line.offset && offset < line.offset + line.text.length;
}

function textOf({ after }: NamedEdit): string {
  return printLines(flattened(after));
}

/** The named templates whose own text changes, or that of one which they print. */
export function changedBy({ named }: ObjectEdit): NamedEdit[] {
  const changed: NamedEdit[] = [];
  // An inner one comes before the one that prints it.
  for (const edit of named) {
    const { definition, file } = edit.body;
    const printsChanged = changed.some(
      ({ use }) => use.file === file && use.offset > (definition?.start ?? 0) && use.offset < (definition?.end ?? 0),
    );
    if (printsChanged || textOf(edit) !== printLines(flattened(outlineOf(edit.body).documents[0]?.children ?? [])))
      changed.push(edit);
  }
  return changed;
}

/** The tags that do more than print a whole object, however many templates it goes through first. */
function readersOf(body: Body, uses: Uses, seen = new Set<Body>()): Use[] {
  if (seen.has(body)) return [];
  seen.add(body);
  return uses.of(body).flatMap((use) => (use.isPrinted ? readersOf(use.body, uses, seen) : [use]));
}

function nameOf({ definition }: Body): string {
  return definition ? `the named template "${definition.name}"` : 'this file';
}

interface Jury {
  uses: Uses;
  allowRollout: boolean;
  /** How each named template is needed by the edits that are still taken. */
  needs: ReadonlyMap<Body, readonly NamedEdit[]>;
}

/** Throws if one of the other readers of a body forbids the edit. A hash that is allowed to change gets a note. */
function judgeReaders(
  edit: ObjectEdit,
  line: Line,
  body: Body,
  readers: readonly Use[],
  { uses, allowRollout }: Jury,
): void {
  const place = ({ body, offset }: Use): string => placeAt(body.file, offset);
  const hash = readers.find((use) => uses.isHashed(use));
  const other = readers.find((use) => !uses.isHashed(use) || use.words.includes('fromYaml'));
  if (other) {
    const message = `${nameOf(body)} has to change for v1beta2, and is also read at ${place(other)}, which needs it as it is or is not migrated; settle that, or give each a copy, and migrate again`;
    throw new LineObstacle(line, [], message);
  }
  if (!hash) return;
  const cause = `the text of ${nameOf(body)} changes, and is hashed at ${place(hash)}: a name that holds the hash changes too, and its Machines roll`;
  if (!allowRollout) throw new LineObstacle(line, [], `${cause}; migrate with --allow-rollout to accept that`);
  if (!edit.notes.some(({ message }) => message === cause)) edit.notes.push({ line, path: [], message: cause });
}

function judge(edit: ObjectEdit, jury: Jury): void {
  const { body, known } = edit.object;
  if (body.definition && body.file.chart.isLibrary && jury.uses.of(body).length === 0) {
    const message =
      'this is in a library chart, and no chart among the files uses it; migrate it together with the charts that do';
    throw new LineObstacle(known.entry, [], message);
  }
  judgeReaders(edit, known.entry, body, readersOf(body, jury.uses), jury);
  for (const named of changedBy(edit)) {
    const agreeing = (jury.needs.get(named.body) ?? []).filter((other) => textOf(other) === textOf(named));
    const dissenting = (jury.needs.get(named.body) ?? []).filter((other) => !agreeing.includes(other));
    const others = jury.uses
      .of(named.body)
      .filter(
        (use) => dissenting.some((one) => isOnLine(use, one.use)) || !agreeing.some((one) => isOnLine(use, one.use)),
      );
    judgeReaders(edit, named.use, named.body, others, jury);
  }
}

function heldBack(edits: readonly ObjectEdit[], uses: Uses, allowRollout: boolean): Map<ObjectEdit, LineObstacle> {
  const held = new Map<ObjectEdit, LineObstacle>();
  for (let count = -1; count < held.size; ) {
    count = held.size;
    const taken = edits.filter((edit) => !held.has(edit));
    const needs = groupBy(
      taken.flatMap(({ named }) => named),
      ({ body }) => body,
    );
    for (const edit of taken) {
      const obstacle = attempt(() => judge(edit, { uses, allowRollout, needs }));
      if (obstacle instanceof LineObstacle) held.set(edit, obstacle);
    }
  }
  return held;
}

/**
 * Holding one edit back can hold back others. One that is held back for a named template is tried once more, with the
 * conversion in the line that prints that template.
 */
export function agree(
  edits: readonly ObjectEdit[],
  uses: Uses,
  allowRollout: boolean,
): { taken: ObjectEdit[]; held: Map<ObjectEdit, LineObstacle> } {
  const contested = heldBack(edits, uses, false);
  const retried = edits.map((edit) => {
    const fixed = new Set(contested.has(edit) ? changedBy(edit).map(({ body }) => body) : []);
    const other = fixed.size > 0 ? migrateObject(edit.object, fixed) : edit;
    return other instanceof LineObstacle ? edit : other;
  });
  const held = heldBack(retried, uses, allowRollout);
  return { taken: retried.filter((edit) => !held.has(edit)), held };
}
