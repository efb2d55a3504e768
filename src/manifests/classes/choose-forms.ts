// Migrates each kind of template, renders the result, and tries a remedy for each fault until none is left to try.
import { isEqual } from '../../json/equal.js';
import { type Path, startsWith, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf, itemsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import type { Note } from '../objects/change.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { combined } from '../objects/relocations.js';
import { emptiedDefinitions } from './emptied-definitions.js';
import { type Edit, migrateKind } from './migrate-kind.js';
import { requireNoOverlay } from './overlays.js';
import { type Fault, obstacleFrom, rolloutNotes } from './proof/fault.js';
import { proveKind } from './proof/prove-kind.js';
import { guardEdits, omissionEdits, type Remedy, remedyFor } from './remedies/remedy.js';
import type { Surroundings } from './surroundings.js';
import { definitionsOf } from './template-uses.js';

export interface ChosenForms {
  edits: Edit[];
  notes: Note[];
  /** The kinds that stay in v1beta1, with the cause. */
  kept: Map<Kind, Obstacle>;
}

interface Job {
  /** In v1beta2, but for its references, selectors and patches. */
  clusterClass: Fields;
  kinds: readonly Kind[];
  surroundings: Surroundings;
}

type Trial = { edits: Edit[]; faults: Fault[]; notes: Note[] } | Obstacle;

const edited = (value: Fields, edits: readonly Edit[]): Fields => fieldsOf(combined(value, edits).value);
const isAmong = (remedies: readonly Remedy[], remedy: Remedy): boolean => remedies.some((one) => isEqual(one, remedy));

function tryKind({ clusterClass, surroundings }: Job, kind: Kind, remedies: readonly Remedy[]): Trial {
  return attempt(() => {
    requireNoOverlay(kind, surroundings.overlays);
    const omissions = omissionEdits(clusterClass, remedies);
    const mended = edited(clusterClass, [...guardEdits(clusterClass, remedies), ...omissions]);
    const edits = migrateKind(kind, mended, surroundings);
    const notes = omissions
      .filter(([path]) => edits.some(([part]) => startsWith(path, part)))
      .flatMap(([, change]) => change.notes);
    return {
      edits,
      notes,
      faults: proveKind({ kind, before: clusterClass, after: edited(mended, edits) }, surroundings),
    };
  });
}

/** The kinds that a remedy bears on. `undefined` is a provider's. */
function kindsUnder({ clusterClass }: Job, remedy: Remedy): (Kind | undefined)[] {
  return definitionsOf(clusterClass)
    .filter(({ path }) => (remedy.type === 'guard' ? path[2] === remedy.patch : startsWith(remedy.operation, path)))
    .map(({ selector }) => ownKindOf(selector));
}

function newRemedies(job: Job, trials: ReadonlyMap<Kind, Trial>, tried: readonly Remedy[]): Remedy[] {
  const found: Remedy[] = [];
  for (const [kind, trial] of trials) {
    for (const fault of trial instanceof Obstacle ? [] : trial.faults) {
      const remedy = remedyFor(kind, job.clusterClass, fault);
      const canBeProved = remedy && kindsUnder(job, remedy).every((one) => one && trials.has(one));
      if (canBeProved && !isAmong([...tried, ...found], remedy)) found.push(remedy);
    }
  }
  return found;
}

/** A remedy stays only if it leaves no fault in any kind that it bears on. */
function search(job: Job, failed: readonly Remedy[]): { trials: Map<Kind, Trial>; remedies: Remedy[] } {
  const remedies: Remedy[] = [];
  const trials = new Map<Kind, Trial>();
  let stale = job.kinds;
  while (stale.length > 0) {
    for (const kind of stale) trials.set(kind, tryKind(job, kind, remedies));
    const found = newRemedies(job, trials, [...failed, ...remedies]);
    remedies.push(...found);
    stale = job.kinds.filter((kind) => found.some((remedy) => kindsUnder(job, remedy).includes(kind)));
  }
  const isClean = (kind: Kind | undefined): boolean => {
    const trial = kind && trials.get(kind);
    return trial !== undefined && !(trial instanceof Obstacle) && trial.faults.length === 0;
  };
  const useless = remedies.filter((remedy) => remedy.type === 'guard' && !kindsUnder(job, remedy).every(isClean));
  return useless.length > 0 ? search(job, [...failed, ...useless]) : { trials, remedies };
}

/** A patch keeps its name, and so needs a definition. */
function emptiedPatch(clusterClass: Fields, own: readonly Edit[], all: readonly Edit[]): Obstacle | undefined {
  const emptied = emptiedDefinitions(all);
  const isLeftEmpty = (patch: Path): boolean =>
    emptied.filter((path) => startsWith(path, patch)).length === itemsOf(valueAt(clusterClass, patch)).length;
  const definition = emptiedDefinitions(own).find((path) => isLeftEmpty(path.slice(0, -1)));
  return (
    definition &&
    new Obstacle(definition.slice(0, -2), 'this patch would set nothing in v1beta2; remove it, and migrate again')
  );
}

export function chooseForms(clusterClass: Fields, kinds: readonly Kind[], surroundings: Surroundings): ChosenForms {
  const { trials, remedies } = search({ clusterClass, kinds, surroundings }, []);
  const allEdits = [...trials.values()].flatMap((trial) => (trial instanceof Obstacle ? [] : trial.edits));
  const chosen: ChosenForms = { edits: guardEdits(clusterClass, remedies), notes: [], kept: new Map() };
  for (const [kind, trial] of trials) {
    if (trial instanceof Obstacle) {
      chosen.kept.set(kind, trial);
      continue;
    }
    const { edits, notes, faults } = trial;
    const obstacle = obstacleFrom(faults, surroundings.allowRollout) ?? emptiedPatch(clusterClass, edits, allEdits);
    if (obstacle) {
      chosen.kept.set(kind, obstacle);
    } else {
      chosen.edits.push(...edits);
      chosen.notes.push(...notes, ...rolloutNotes(faults));
    }
  }
  return chosen;
}
