// A cloud's answers lag behind its calls. So a request for something new is first written to an annotation, by a guarded
// patch, and counts from then on: it is not made twice, and a deletion waits for it to show.

import { isAbsent } from '../../json/read.js';
import { formatTime, requireMillis } from '../../json/time.js';
import { setIn } from '../../json/update.js';
import type { ObjectLike } from '../../kube/object.js';
import { annotationsOf } from '../checked.js';
import { recordedNow } from '../facts/in-flight.js';
import type { Subject } from './subject.js';

const REQUESTED_AT = 'cluster-api-ts/requested-at';

function withRecord(object: ObjectLike, millis: number | undefined): ObjectLike {
  return setIn(
    object,
    ['metadata', 'annotations', REQUESTED_AT],
    millis === undefined ? undefined : formatTime(millis),
  );
}

export function withNewRequest(subject: Subject): ObjectLike {
  return withRecord(subject.object, recordedNow(subject));
}

/** The object as it should stay while a request may yet show, or `undefined` if none may. A time in the future becomes now. */
export function whileRequested(subject: Subject): ObjectLike | undefined {
  const { object, path, now, lagMillis } = subject;
  const text = annotationsOf(object, path)[REQUESTED_AT];
  if (isAbsent(text)) return undefined;
  const requestedAt = requireMillis(text, `${path}.metadata.annotations.${REQUESTED_AT}`);
  if (requestedAt > recordedNow(subject)) return withNewRequest(subject);
  return now < requestedAt + lagMillis ? object : undefined;
}

/** The record stays for its whole time even if the thing has shown, since the next answer may come from further behind. */
export function withoutOldRequest(subject: Subject): ObjectLike {
  return whileRequested(subject) ?? withRecord(subject.object, undefined);
}
