// The parser's tokens take twice the memory of the nodes that are composed from them. So the items of a long list, as in
// a dump of a cluster, are composed one by one while the rest is still being parsed, and their tokens are let go.
import { Composer, type CST, type ParsedNode } from 'yaml';

/** The maps that were composed early, by their offset. Each has left an empty map in its place. */
export type EarlyMaps = Map<number, ParsedNode>;

const LONG_LIST = 50;

/** Our tree finds duplicate keys and gives scalars their types. The parser's own check of keys takes quadratic time. */
export function newComposer(): Composer {
  return new Composer({ schema: 'failsafe', uniqueKeys: false, merge: false, resolveKnownTags: false });
}

function isMapToken(token: CST.Token | null | undefined): token is CST.BlockMap | CST.FlowCollection {
  return token?.type === 'block-map' || (token?.type === 'flow-collection' && token.start.source === '{');
}

/** Call this with the parser's innermost token, when an item has begun. */
export function composeFinishedItem(list: CST.Token | undefined, early: EarlyMaps): void {
  if (list?.type !== 'block-seq' && list?.type !== 'flow-collection') return;
  // The parser may still add to the last two items.
  const item = list.items.length > LONG_LIST ? list.items.at(-3) : undefined;
  const map = item?.value ?? item?.key;
  if (!isMapToken(map) || map.items.length === 0) return;
  const [document] = newComposer().compose([{ type: 'document', offset: map.offset, start: [], value: map }]);
  // An item with a fault stays, so that the fault is reported in its turn.
  if (!document?.contents || document.errors.length > 0) return;
  early.set(map.offset, document.contents);
  map.items = [];
}
