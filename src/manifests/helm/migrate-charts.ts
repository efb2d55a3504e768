// Migrates the templates of the charts among the files: find the objects, edit and prove each, and write those that agree.
import { groupBy } from '../../json/group-by.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { inLineOrder } from '../read/findings.js';
import { mentionsGroup, mentionsKindInAnyCase } from '../read/versions.js';
import type { ManifestFile, ManifestFinding, MigratedManifest, MigrateManifestsOptions } from '../types.js';
import { agree } from './agree.js';
import { migratePatches } from './classes/migrate-patches.js';
import { formsOf } from './classes/sketched.js';
import { pathText } from './edit/hints.js';
import { LineObstacle } from './edit/parts.js';
import type { LineNote } from './edit/rearrange.js';
import { type Candidate, candidatesIn, hiddenMentionsIn } from './find-objects.js';
import { leftoverFindings, NOT_MIGRATED } from './leftovers.js';
import { type Known, migrateObject, noteAt, type ObjectEdit, unchanged } from './migrate-object.js';
import { halfMigratedNotes } from './prove/half-migrated.js';
import { type ChartFile, lineNumberAt, readCharts } from './read/chart.js';
import { keyOf, type Part, partsIn } from './read/outline.js';
import { newStudio } from './sketch/sketch.js';
import { type Uses, usesAmong } from './uses.js';
import { newTexts } from './write.js';

interface Said {
  object: Candidate;
  note: LineNote;
}

interface Outcome {
  taken: ObjectEdit[];
  /** The edits that were proved, also if they were held back. */
  proved: ObjectEdit[];
  said: Said[];
}

function isKnown(candidate: Candidate): candidate is Known {
  return candidate.known !== undefined;
}

/** What is to be said of an object that is not plainly one of ours. */
function remarksOn(object: Candidate): Said[] {
  const inside = (): LineNote[] =>
    hiddenMentionsIn(object).map((line) => ({ line, path: [], level: 'manual', message: NOT_MIGRATED }));
  return (object.remark ? [object.remark] : inside()).map((note) => ({ object, note }));
}

function checked(object: Known): ObjectEdit {
  const edit = unchanged(object);
  const forms = attempt(() => formsOf(newStudio(object.body.file.chart), edit));
  return {
    ...edit,
    notes: halfMigratedNotes(forms instanceof Obstacle ? [] : forms).map((note) => noteAt(edit, note)),
  };
}

function migrateAll(objects: readonly Known[], uses: Uses, allowRollout: boolean): Outcome {
  const said: Said[] = [];
  const proved: ObjectEdit[] = [];
  for (const object of objects.filter(({ known }) => known.version === 'v1beta1')) {
    const result = migrateObject(object);
    if (result instanceof LineObstacle) said.push({ object, note: result });
    else proved.push(result);
  }
  const { taken: agreed, held } = agree(proved, uses, allowRollout);
  const current = [...agreed, ...objects.filter(({ known }) => known.version === 'v1beta2').map(checked)];
  // A class is migrated in the light of its templates, and so comes last.
  const taken = current.map((edit) =>
    edit.object.known.kind === 'ClusterClass' ? migratePatches(edit, current, allowRollout) : edit,
  );
  for (const [{ object }, note] of held) said.push({ object, note });
  for (const { object, notes } of taken) for (const note of notes) said.push({ object, note });
  return { taken, proved, said };
}

function findingOf({ object, note: { line, level = 'note', path, message } }: Said): ManifestFinding {
  return { level, line: lineNumberAt(line.file, line.offset), object: object.name, path: pathText(path), message };
}

/** The lines whose `apiVersion` is migrated or reported with an object. */
function settledLines(candidates: readonly Candidate[], edits: readonly ObjectEdit[]): Part[] {
  const own = candidates.flatMap(({ root, known, remark }) =>
    known || remark ? partsIn(root.children) : root.children,
  );
  const named = edits.flatMap((edit) => edit.named.flatMap(({ before }) => partsIn(before)));
  return [...own, ...named].filter(
    (part) => keyOf(part) === 'apiVersion' || (part.type !== 'text' && part.text.includes('apiVersion')),
  );
}

/** A template with no action that could not be migrated here is better served as a plain file, unless a tag reads it. */
function isBetterPlain(file: ChartFile, { text, findings }: MigratedManifest, uses: Uses): boolean {
  const isStuck = text === file.given.text && findings.some(({ level }) => level !== 'note');
  return (
    isStuck &&
    !text.includes('{{') &&
    /\.(?:ya?ml|json)$/i.test(file.given.path) &&
    file.bodies.every((body) => uses.of(body).length === 0)
  );
}

/** The results for the files that are templates of a chart. */
export function migrateCharts(
  given: readonly ManifestFile[],
  options: MigrateManifestsOptions,
): Map<ManifestFile, MigratedManifest> {
  const charts = readCharts(given);
  const files = charts.flatMap((chart) => chart.files);
  const candidates = files
    .filter(({ text }) => mentionsKindInAnyCase(text) || mentionsGroup(text))
    .flatMap(({ bodies }) => bodies.flatMap(candidatesIn));
  const uses = usesAmong(candidates.some(isKnown) ? charts : []);
  const { taken, proved, said } = migrateAll(candidates.filter(isKnown), uses, options.allowRollout === true);
  const texts = newTexts(
    taken.filter(({ after, object }) => after !== object.root),
    uses,
  );
  const remarks = candidates.filter((object) => !object.known).flatMap(remarksOn);
  const saidByFile = groupBy([...remarks, ...said], ({ note }) => note.line.file);
  const settled = groupBy(settledLines(candidates, [...proved, ...taken]), ({ file }) => file);
  const results = new Map<ManifestFile, MigratedManifest>();
  for (const file of files) {
    const findings = [
      ...(saidByFile.get(file) ?? []).map(findingOf),
      ...leftoverFindings(file, settled.get(file) ?? []),
    ];
    const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
    const { path, text } = file.given;
    const mark = text.slice(0, text.length - file.text.length);
    const result = { path, text: mark + (texts.get(file) ?? file.text), findings: inLineOrder([...distinct.values()]) };
    if (!isBetterPlain(file, result, uses)) results.set(file.given, result);
  }
  return results;
}
