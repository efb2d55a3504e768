// One full object of each kind in each version, written out in pairs/. A round trip cannot see two fields that are
// swapped both ways, and such a pair can. Never paste the converter's output there: take it from Cluster API's source.
//
// `annotation` is what the v1beta1 object carries in its conversion-data annotation. A key that ends in ` (lost)` is a
// field that does not survive the way up. `parts` only holds anchors.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { KINDS } from '../../src/kinds/table.js';
import { frozen } from '../support/assert.js';

export const CONVERSION_DATA = 'cluster.x-k8s.io/conversion-data';
const LOST = ' (lost)';
const FOLDER = 'test/conversion/pairs';

function mapEntries(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapEntries(item, change));
  if (typeof value !== 'object') return value;
  return Object.fromEntries(change(Object.entries(value)).map(([key, child]) => [key, mapEntries(child, change)]));
}

const withLost = (body) => mapEntries(body, (entries) => entries.map(([key, child]) => [key.replace(LOST, ''), child]));
const withoutLost = (body) => mapEntries(body, (entries) => entries.filter(([key]) => !key.endsWith(LOST)));

function pairOf([kind, { v1beta1, annotation, v1beta2 }]) {
  const objectOf = (version, body, data) => {
    const annotations = { note: 'own-note', ...(data && { [CONVERSION_DATA]: data }) };
    const metadata = { name: 'own-name', namespace: 'home', annotations };
    return frozen({ apiVersion: `${KINDS[kind].group}/${version}`, kind, metadata, ...body });
  };
  return {
    kind,
    v1beta1: v1beta1 && objectOf('v1beta1', withLost(v1beta1), annotation && JSON.stringify(annotation)),
    v1beta2: objectOf('v1beta2', v1beta2),
    /** What the way down gives, with the annotation parsed, since the order of its keys does not matter. */
    wayDown: v1beta1 && objectOf('v1beta1', withoutLost(v1beta1), annotation),
  };
}

export const PAIRS = readdirSync(FOLDER).flatMap((name) => {
  const { parts: _, ...kinds } = parse(readFileSync(`${FOLDER}/${name}`, 'utf8'), { merge: true, maxAliasCount: -1 });
  return Object.entries(kinds).map(pairOf);
});
