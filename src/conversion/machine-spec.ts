import { type Fields, fieldsOf, isFields, unlessEmpty } from '../json/read.js';
import type { Draft } from '../json/update.js';
import { durationToSeconds, secondsToDuration } from './duration.js';
import { type ReferenceContext, referenceDown, referenceUp } from './reference.js';
import { rewrite } from './rewrite.js';
import { unlessBlank } from './zeros.js';

const TIMEOUTS: readonly (readonly [duration: string, seconds: string])[] = [
  ['nodeDrainTimeout', 'nodeDrainTimeoutSeconds'],
  ['nodeVolumeDetachTimeout', 'nodeVolumeDetachTimeoutSeconds'],
  ['nodeDeletionTimeout', 'nodeDeletionTimeoutSeconds'],
];

function convertReferences(spec: Fields, path: string, convert: (reference: unknown, path: string) => unknown): Draft {
  const configRef = convert(fieldsOf(spec.bootstrap).configRef, `${path}.bootstrap.configRef`);
  return {
    bootstrap: rewrite(spec.bootstrap, { configRef }) ?? undefined,
    infrastructureRef: convert(spec.infrastructureRef, `${path}.infrastructureRef`),
  };
}

export function machineSpecUp(spec: unknown, path: string): unknown {
  if (!isFields(spec)) return spec ?? undefined;
  const changes = convertReferences(spec, path, referenceUp);
  const deletion: Draft = {};
  for (const [duration, seconds] of TIMEOUTS) {
    const value = spec[duration];
    if (value === undefined) continue;
    if (value !== null) deletion[seconds] = durationToSeconds(value, `${path}.${duration}`);
    changes[duration] = undefined;
  }
  changes.deletion = unlessEmpty(rewrite(spec.deletion, deletion));
  changes.version = unlessBlank(spec.version);
  changes.providerID = unlessBlank(spec.providerID);
  changes.failureDomain = unlessBlank(spec.failureDomain);
  changes.readinessGates = unlessEmpty(spec.readinessGates);
  return rewrite(spec, changes);
}

/** Its owner has found another place for `minReadySeconds` by now. */
export function machineSpecDown(spec: unknown, path: string, context: ReferenceContext): unknown {
  if (!isFields(spec)) return spec ?? undefined;
  const changes = convertReferences(spec, path, (reference, at) => referenceDown(reference, at, context));
  const deletion: Draft = {};
  for (const [duration, seconds] of TIMEOUTS) {
    const value = fieldsOf(spec.deletion)[seconds];
    if (value === undefined) continue;
    if (value !== null) changes[duration] = secondsToDuration(value, `${path}.deletion.${seconds}`);
    deletion[seconds] = undefined;
  }
  changes.deletion = unlessEmpty(rewrite(spec.deletion, deletion));
  changes.minReadySeconds = undefined;
  return rewrite(spec, changes);
}
