// What the API server says when the controller writes an object with server-side apply.
import { fieldsOf, isFields, itemsOf } from '../../json/read.js';
import { type At, invalid, issue, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { withFields } from '../../json/update.js';
import { ownKindOf } from '../../kinds/table.js';
import { MAX_NAME } from '../../kube/limits.js';
import { annotationIssues, labelIssues } from '../../kube/metadata-rules.js';
import { DNS_SUBDOMAIN, matches } from '../../kube/patterns.js';
import type { RenderedObject } from '../rendering.js';
import { examineStrictly } from './examine-strictly.js';

export interface Applied {
  object: RenderedObject;
  verdicts: Verdict[];
}

/** A plain write drops a null field, but server-side apply checks it against the schema. */
function* nullsIn(value: unknown, at: At): Generator<At> {
  for (const [key, child] of isFields(value) ? Object.entries(value) : itemsOf(value).entries()) {
    if (child === null && typeof key === 'string') yield [...at, key];
    else if (typeof child === 'object') yield* nullsIn(child, [...at, key]);
  }
}

function applyOwn(given: RenderedObject): Applied {
  const { object, verdicts } = examineStrictly(given);
  const nulls = Array.from(nullsIn(given, []), (at) => issue('TypeInvalid', at, 'must not be null'));
  const { metadata, spec } = fieldsOf(object);
  return {
    object: withFields(given, { metadata, spec }),
    verdicts: [...nulls, ...verdicts],
  };
}

function applyProviders(object: RenderedObject): Applied {
  const { name, labels, annotations } = object.metadata;
  const entryIssues = [...labelIssues(labels, 'labels'), ...annotationIssues(annotations, 'annotations')];
  const isNamed = matches(name, DNS_SUBDOMAIN, MAX_NAME);
  const verdicts = [
    ...(isNamed ? [] : [invalid(['metadata', 'name'], `must be a DNS subdomain, got ${quote(name)}`)]),
    ...entryIssues.map(({ code, path, message }) => issue(code, ['metadata', path], message)),
    ...Array.from(nullsIn(object, []), (at) =>
      unchecked(at, "is null, which is refused unless its provider's schema allows it"),
    ),
    unchecked([], "is left to its provider's schema, defaults and webhooks"),
  ];
  return { object, verdicts };
}

export function applyObject(object: RenderedObject): Applied {
  return ownKindOf(object) ? applyOwn(object) : applyProviders(object);
}
