import { type AdmitOptions, examine } from '../admission/examine.js';
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf } from '../json/read.js';
import { isIssue } from '../json/remark.js';
import type { Consequence } from './effects.js';
import { inV1Beta2, knownKindOf } from './meaning.js';

export interface Admitted {
  /** As the cluster would store it. */
  object: Fields;
  refusals: Consequence[];
  /** What a webhook warns of, or may still refuse. */
  caveats: Consequence[];
}

/** What the webhooks make of an object. A provider's object passes as it is. */
export function admitted(given: Fields, { old, objects }: AdmitOptions = {}): Admitted {
  if (!knownKindOf(given)) return { object: given, refusals: [], caveats: [] };
  // The server compares an update with the stored object in the update's version, and lets it keep an old fault.
  const isNew = String(given.apiVersion).endsWith('/v1beta2');
  const stored = old && isNew ? inV1Beta2(fieldsOf(old)) : old;
  const { object, verdicts } = examine(given, { old: stored, objects, hasPlaceholders: true });
  // A class that is not given draws both a warning and a remark on what was left unchecked. One is enough.
  const remarks = verdicts.filter((verdict) => !isIssue(verdict) && verdict.code !== 'Required');
  const distinct = Array.from(groupBy(remarks, ({ message }) => message).values(), ([first]) => first);
  return {
    object: fieldsOf(object),
    refusals: verdicts.filter(isIssue).map(({ at, message }) => ({ effect: 'refused', at, message })),
    caveats: distinct.map(({ at, message }) => ({ effect: 'in-place', at, message, isCaveat: true })),
  };
}
