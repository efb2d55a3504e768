// What the webhooks say of a whole object, beyond its schema.

import { examine } from '../../admission/examine.js';
import { storeOf } from '../../admission/store.js';
import { memoizeWeakly } from '../../json/memoize.js';
import type { Path } from '../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import type { Verdict } from '../../json/remark.js';
import { setIn } from '../../json/update.js';
import type { Store } from '../../kinds/admission.js';
import type { Item } from './inventory.js';
import { classOf, isFound, type Lookup } from './lookup.js';

/** The fields in which Cluster API itself runs a Go template. */
const GO_TEMPLATE = /(^|\.)(enabledIf|(valueFrom|\w*[nN]aming(Strategy)?)\.template)$/;

// biome-ignore lint/suspicious/noTemplateCurlyInString: this is the form of a manifest's variable
const VARIABLE = '${_}';

/** Elsewhere a `{{ }}` may be another tool's to fill in, and so counts as a variable. */
function withActionsAsVariables(value: unknown, at: Path): unknown {
  if (typeof value === 'string') {
    const isFilledIn = value.includes('{{') && !GO_TEMPLATE.test(at.join('.'));
    return isFilledIn ? value.replaceAll('{{', () => VARIABLE) : value;
  }
  if (Array.isArray(value)) return value.map((item, index) => withActionsAsVariables(item, [...at, index]));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [
      withActionsAsVariables(key, []),
      withActionsAsVariables(child, [...at, key]),
    ]),
  );
}

const hasActions = memoizeWeakly(({ text }: { text: string }): boolean => text.includes('{{'));

const asAdmitted = ({ object, place }: Item): Fields =>
  hasActions(place.document) ? fieldsOf(withActionsAsVariables(object, [])) : object;

/** The Clusters of one class share its reading. */
export function admitterFor(lookup: Lookup): (item: Item) => Verdict[] {
  const stores = new Map<Item, Store>();
  const storeFor = (item: Item): Store | undefined => {
    const target = classOf(item, lookup)?.target;
    if (!isFound(target)) return undefined;
    // The lookup has settled which class is meant, so its namespace must not stand in the way.
    const store = stores.get(target) ?? storeOf([setIn(asAdmitted(target), ['metadata', 'namespace'], undefined)]);
    stores.set(target, store);
    return store;
  };
  return (item) => examine(asAdmitted(item), { store: storeFor(item), hasPlaceholders: true }).verdicts;
}
