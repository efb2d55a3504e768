// Finds what an object refers to. A repository often has several objects of one name, as flavours or overlays.
import { differencesOf } from '../../changes/differences.js';
import { inNamespace, nameKeyOf, type Reference, referencesOf } from '../../changes/references.js';
import { groupBy } from '../../json/group-by.js';
import { quote } from '../../json/text.js';
import { kindOf, namespaceOf } from '../../kube/object.js';
import { normalized } from '../read/file-paths.js';
import { isFilledInLater } from '../read/variables.js';
import type { Item } from './inventory.js';

/** A hint costs a comparison with each name, which a fleet cannot afford for each of its references. */
export const MAX_NAMES_FOR_HINT = 100;

export type Target = Item | 'missing' | 'ambiguous';

export type Link = Reference & { target: Target };

export interface Lookup {
  /** The whole objects: no patch, and nothing that is named like one and has a namesake. */
  items: readonly Item[];
  /** What the object refers to, with each reference's target. */
  linksOf(from: Item): readonly Link[];
  ofKind(kind: string): readonly Item[];
}

/** The file itself, and then each folder above it. */
function surroundingsOf({ file }: Item): string[] {
  const parts = normalized(file.path).split('/');
  return [...parts.map((_, index) => parts.slice(0, parts.length - index).join('/')), ''];
}

function choose(candidates: readonly Item[]): Target {
  const [first, ...others] = candidates;
  if (!first) return 'missing';
  return others.every(({ object }) => differencesOf(first.object, object).length === 0) ? first : 'ambiguous';
}

function wholeAmong(items: readonly Item[]): Item[] {
  const names = new Set(items.filter(({ role }) => role === 'whole').map(({ object }) => nameKeyOf(object)));
  return items.filter(({ role, object }) => role === 'whole' || (role !== 'patch' && !names.has(nameKeyOf(object))));
}

export function lookupIn(all: readonly Item[]): Lookup {
  const items = wholeAmong(all);
  const byPlace = groupBy(
    items.flatMap((item) => surroundingsOf(item).map((place) => ({ item, key: nameKeyOf(item.object) + place }))),
    ({ key }) => key,
  );
  const byKind = groupBy(items, ({ object }) => kindOf(object));
  const targets = new Map<string, Target>();
  const links = new Map<Item, readonly Link[]>();

  const findIn = (key: string, namespace: string | undefined): Target => {
    const named = (byPlace.get(key) ?? []).map(({ item }) => item);
    const known = inNamespace(named, namespace, ({ object }) => object);
    const possible = named.filter(({ object }) => isFilledInLater(namespace) || isFilledInLater(namespaceOf(object)));
    return choose(known.length > 0 ? known : possible);
  };
  /** The nearest wins: one in the same file, then one in the same folder, and so on. */
  const find = ({ nameKey, namespace }: Reference, from: Item): Target => {
    for (const place of surroundingsOf(from)) {
      const key = JSON.stringify([nameKey, place, namespace]);
      const target = targets.get(key) ?? findIn(nameKey + place, namespace);
      targets.set(key, target);
      if (target !== 'missing') return target;
    }
    return 'missing';
  };
  const linksOf: Lookup['linksOf'] = (from) => {
    const found = links.get(from) ?? referencesOf(from.object).map((one) => ({ ...one, target: find(one, from) }));
    links.set(from, found);
    return found;
  };
  return { items, linksOf, ofKind: (kind) => byKind.get(kind) ?? [] };
}

export function isFound(target: Target | undefined): target is Item {
  return typeof target === 'object';
}

/** The class of a Cluster that has a topology. */
export function classOf(cluster: Item, lookup: Lookup): Link | undefined {
  return cluster.object.kind === 'Cluster' ? lookup.linksOf(cluster).find(({ role }) => role === 'class') : undefined;
}

/** Why a link leads to no one object. */
export function describeGap({ kind, name, target }: Link): string {
  const fault = target === 'missing' ? 'is not among the files' : 'is among the files in several forms; give only one';
  return `the ${kind} ${quote(name)} ${fault}`;
}
