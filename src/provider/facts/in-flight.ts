// A cloud's listing and a controller's caches lag behind what the controller has just done. So each step is first
// written to an annotation of the pool, by a guarded patch, and counts from then on.
import { ClusterApiError } from '../../json/errors.js';
import { isAbsent, unlessEmpty } from '../../json/read.js';
import { requireList, requireObject, requireString } from '../../json/require.js';
import { formatTime, requireMillis } from '../../json/time.js';
import { setIn } from '../../json/update.js';
import { Annotation } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { annotationsOf, optionalNames, optionalText, requireCount } from '../checked.js';
import { type Context, POOL } from './context.js';

/** A launch that no listing has shown yet. */
export interface PendingLaunch {
  /** The end of the instance's name. Ten thousand whole names would not fit in an annotation. */
  suffix: string;
  failureDomain: string | undefined;
  /** The failure domain of each earlier try. */
  failedIn: readonly string[];
  launchedAt: number;
}

/** Something about a scaling group, known by its digest, and since when it has been so. */
export interface Dated {
  at: number;
  digest: string;
}

/** A change of a scaling group's size or instances. */
export interface SizeStep {
  at: number;
  /** The size that it leads to. None if the size is an autoscaler's. */
  size: number | undefined;
  terminated: readonly string[];
}

export interface InFlight {
  launching: readonly PendingLaunch[];
  /** The names of the instances that have been chosen to go, and are not gone yet. */
  removing: ReadonlySet<string>;
  /** The IDs of instances that have gone, and whose Nodes may still exist. */
  gone: readonly string[];
  /** How often instances were replaced for not joining, since all last had a Node. */
  joinFailures: number;
  /** When the pool's deletion was first seen, by the planner's own clock. */
  deletingSince?: number | undefined;
  /** The template that was last put, until the group shows it. */
  template?: Dated | undefined;
  /** The last step, until the group and its listing show it. */
  sizeStep?: SizeStep | undefined;
  /** A size that differs from the number of instances. */
  mismatch?: Dated | undefined;
}

/** The launches of one plan in one failure domain, as they are stored. */
interface Batch {
  at: string;
  failureDomain: string | undefined;
  failedIn: readonly string[] | undefined;
  suffixes: string[];
}

const PATH = `${POOL}.metadata.annotations.${Annotation.InFlight}`;

/** A list of names has to fit in the annotation, beside the rest and other people's annotations. */
const MAX_LIST_CHARACTERS = 80_000;

/** The first names, as many as the record has room for. */
export function namesThatFit(names: Iterable<string>): string[] {
  const fitting: string[] = [];
  let characters = 0;
  for (const name of names) {
    characters += JSON.stringify(name).length + 1;
    if (characters > MAX_LIST_CHARACTERS) break;
    fitting.push(name);
  }
  return fitting;
}

/** The present, as it is recorded. The record keeps whole seconds, and a step must not seem older than it is. */
export function recordedNow({ now }: Pick<Context, 'now'>): number {
  return Math.ceil(now / 1000) * 1000;
}

/** Whether something that was done at this time may still be on its way to the listing. */
export function isRecent({ now, lagMillis }: Context, at: number): boolean {
  return now < at + lagMillis;
}

function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ClusterApiError('Invalid', PATH, 'is not JSON; remove the annotation, and it will be written anew');
  }
}

/** A time in the future came from a wrong clock, and counts as now. */
function timeIn(context: Context, value: unknown, path: string): number {
  return Math.min(requireMillis(value, path), recordedNow(context));
}

function launchesIn(context: Context, value: unknown, path: string): PendingLaunch[] {
  const batch = requireObject(value, path);
  const launchedAt = timeIn(context, batch.at, `${path}.at`);
  const failureDomain = optionalText(batch.failureDomain, `${path}.failureDomain`);
  const failedIn = optionalNames(batch.failedIn, `${path}.failedIn`);
  const suffixes = optionalNames(batch.suffixes, `${path}.suffixes`);
  return suffixes.map((suffix) => ({ suffix, failureDomain, failedIn, launchedAt }));
}

function datedIn(context: Context, value: unknown, path: string): Dated | undefined {
  if (isAbsent(value)) return undefined;
  const { at, digest } = requireObject(value, path);
  return { at: timeIn(context, at, `${path}.at`), digest: requireString(digest, `${path}.digest`) };
}

function sizeStepIn(context: Context, value: unknown, path: string): SizeStep | undefined {
  if (isAbsent(value)) return undefined;
  const { at, size, terminated } = requireObject(value, path);
  return {
    at: timeIn(context, at, `${path}.at`),
    size: isAbsent(size) ? undefined : requireCount(size, `${path}.size`),
    terminated: optionalNames(terminated, `${path}.terminated`),
  };
}

export function readInFlight(context: Context): InFlight {
  const text = annotationsOf(context.pool, POOL)[Annotation.InFlight] ?? '{}';
  const record = requireObject(parseRecord(requireString(text, PATH)), PATH);
  const batches = requireList(record.launching ?? [], `${PATH}.launching`);
  const { deletingSince } = record;
  return {
    launching: batches.flatMap((batch, index) => launchesIn(context, batch, `${PATH}.launching[${index}]`)),
    removing: new Set(optionalNames(record.removing, `${PATH}.removing`)),
    gone: optionalNames(record.gone, `${PATH}.gone`),
    joinFailures: requireCount(record.joinFailures ?? 0, `${PATH}.joinFailures`),
    deletingSince: isAbsent(deletingSince) ? undefined : timeIn(context, deletingSince, `${PATH}.deletingSince`),
    template: datedIn(context, record.template, `${PATH}.template`),
    sizeStep: sizeStepIn(context, record.sizeStep, `${PATH}.sizeStep`),
    mismatch: datedIn(context, record.mismatch, `${PATH}.mismatch`),
  };
}

function batchesOf(launches: readonly PendingLaunch[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const { suffix, failureDomain, failedIn, launchedAt } of launches) {
    const key = JSON.stringify([launchedAt, failureDomain, failedIn]);
    const batch = batches.get(key) ?? {
      at: formatTime(launchedAt),
      failureDomain,
      failedIn: unlessEmpty(failedIn),
      suffixes: [],
    };
    batch.suffixes.push(suffix);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

function withTimeAsText(entry: { at: number } | undefined): object | undefined {
  return entry && { ...entry, at: formatTime(entry.at) };
}

/** The annotation is there only while something is under way. */
export function withInFlight(pool: ObjectLike, inFlight: InFlight): ObjectLike {
  const { deletingSince } = inFlight;
  const record = unlessEmpty({
    launching: unlessEmpty(batchesOf(inFlight.launching)),
    removing: unlessEmpty([...inFlight.removing]),
    gone: unlessEmpty(inFlight.gone),
    joinFailures: inFlight.joinFailures || undefined,
    deletingSince: deletingSince === undefined ? undefined : formatTime(deletingSince),
    template: withTimeAsText(inFlight.template),
    sizeStep: withTimeAsText(inFlight.sizeStep),
    mismatch: withTimeAsText(inFlight.mismatch),
  });
  return setIn(pool, ['metadata', 'annotations', Annotation.InFlight], record && JSON.stringify(record));
}
