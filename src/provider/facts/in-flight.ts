// A cloud's listing and a controller's caches lag behind what the controller has just done. So each launch and each
// removal is first written to an annotation of the pool, by a guarded patch, and counts from then on.
import { ClusterApiError } from '../../json/errors.js';
import { isAbsent, unlessEmpty } from '../../json/read.js';
import { requireList, requireObject, requireString } from '../../json/require.js';
import { formatTime, requireMillis } from '../../json/time.js';
import { setIn } from '../../json/update.js';
import { Annotation } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { annotationsOf, optionalNames, optionalText } from '../checked.js';
import { POOL } from './context.js';

/** A launch that no listing has shown yet. */
export interface PendingLaunch {
  /** The end of the instance's name. Ten thousand whole names would not fit in an annotation. */
  suffix: string;
  failureDomain: string | undefined;
  launchedAt: number;
}

export interface InFlight {
  launching: readonly PendingLaunch[];
  /** The names of the instances that have been chosen to go, and are not gone yet. */
  removing: ReadonlySet<string>;
  /** The IDs of instances that have gone, and whose Nodes may still exist. */
  gone: readonly string[];
}

/** The launches of one plan in one failure domain, as they are stored. */
interface Batch {
  at: string;
  failureDomain: string | undefined;
  suffixes: string[];
}

const PATH = `${POOL}.metadata.annotations.${Annotation.InFlight}`;

function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ClusterApiError('Invalid', PATH, 'is not JSON; remove the annotation, and it will be written anew');
  }
}

function launchesIn(batch: unknown, path: string): PendingLaunch[] {
  const { at, failureDomain: domain, suffixes } = requireObject(batch, path);
  const launchedAt = requireMillis(at, `${path}.at`);
  const failureDomain = optionalText(domain, `${path}.failureDomain`);
  return optionalNames(suffixes, `${path}.suffixes`).map((suffix) => ({ suffix, failureDomain, launchedAt }));
}

export function readInFlight(pool: ObjectLike): InFlight {
  const text = annotationsOf(pool, POOL)[Annotation.InFlight];
  if (isAbsent(text)) return { launching: [], removing: new Set(), gone: [] };
  const { launching, removing, gone } = requireObject(parseRecord(requireString(text, PATH)), PATH);
  const batches = requireList(launching ?? [], `${PATH}.launching`);
  return {
    launching: batches.flatMap((batch, index) => launchesIn(batch, `${PATH}.launching[${index}]`)),
    removing: new Set(optionalNames(removing, `${PATH}.removing`)),
    gone: optionalNames(gone, `${PATH}.gone`),
  };
}

function batchesOf(launches: readonly PendingLaunch[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const { suffix, failureDomain, launchedAt } of launches) {
    const key = `${launchedAt} ${failureDomain ?? ''}`;
    const batch = batches.get(key) ?? { at: formatTime(launchedAt), failureDomain, suffixes: [] };
    batch.suffixes.push(suffix);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

/** The annotation is there only while something is under way. */
export function withInFlight(pool: ObjectLike, { launching, removing, gone }: InFlight): ObjectLike {
  const record = unlessEmpty({
    launching: unlessEmpty(batchesOf(launching)),
    removing: unlessEmpty([...removing]),
    gone: unlessEmpty(gone),
  });
  return setIn(pool, ['metadata', 'annotations', Annotation.InFlight], record && JSON.stringify(record));
}
