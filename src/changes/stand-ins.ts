// A file may leave a `${VARIABLE}` for clusterctl or Flux to fill in. Patches need values, so made-up ones stand in.
import { examine } from '../admission/examine.js';
import { storeOf } from '../admission/store.js';
import { holdsVariable } from '../admission/unfilled.js';
import { fnv1a32 } from '../json/fnv.js';
import { type Path, startsWith, valueAt } from '../json/path.js';
import { type Fields, fieldsOf, getIn, isFields, itemsOf } from '../json/read.js';
import { isIssue } from '../json/remark.js';
import { setAt } from '../json/set-at.js';
import { specOf } from '../kube/object.js';
import { knownKindOf } from './meaning.js';
import { sampleValues } from './samples/sample-values.js';

/** Two sets of values that differ in everything, so that what depends on a value shows. */
export type Trial = 0 | 1;

export interface StandIn {
  at: Path;
  /** As it is written, such as `${NAME}-workers`. */
  text: string;
  /** `undefined` if nothing fits there, and the field is left out. */
  value: unknown;
}

export interface Filled {
  object: Fields;
  standIns: StandIn[];
}

export interface Filler {
  /** A Cluster needs its class, already filled in. */
  fill(object: Fields, clusterClass?: Fields): Filled;
  /** Puts the variables back wherever their text came through unchanged. */
  restore<T>(value: T): T;
}

const VARIABLE = /(?<!\$)\$\{ *\w[^{}]*(?:\{[^{}]*\}[^{}]*)*\}/g;
const MARKER = /zq[0-9a-z]{7}qz|v1\.\d\d\.9\d{6}/g;

const TRIALS = [
  { release: 'v1.35', values: [3, true, '10.0.0.0/16', ['10.0.0.0/16'], '5m'] },
  { release: 'v1.29', values: [1, false, '10.1.0.0/16', ['10.1.0.0/16'], '9m'] },
] as const;

function* unfilledIn(value: unknown, at: Path): Generator<{ at: Path; text: string }> {
  if (typeof value === 'string' && holdsVariable(value)) yield { at, text: value };
  for (const [key, child] of isFields(value) ? Object.entries(value) : itemsOf(value).entries()) {
    yield* unfilledIn(child, [...at, key]);
  }
}

/** What the class allows at this place of a Cluster, if it has a say there. */
function allowedBy(clusterClass: Fields | undefined, cluster: Fields, at: Path): readonly unknown[] {
  const { variables, kubernetesVersions } = specOf(clusterClass);
  const end = at.indexOf('value');
  if (end < 0) return at.at(-1) === 'version' ? itemsOf(kubernetesVersions) : [];
  const name = valueAt(cluster, [...at.slice(0, end), 'name']);
  const definition = itemsOf(variables).find((one) => fieldsOf(one).name === name);
  let schema = fieldsOf(getIn(definition, ['schema', 'openAPIV3Schema']));
  for (const key of at.slice(end + 1)) {
    schema = fieldsOf(valueAt(schema.properties, [key]) ?? schema.items ?? schema.additionalProperties);
  }
  return sampleValues(schema, []);
}

/** Each place takes the first of its values that admission has nothing against. */
function settle(object: Fields, places: (StandIn & { others: unknown[] })[], clusterClass?: Fields): Filled {
  const store = storeOf(clusterClass && [clusterClass]);
  for (;;) {
    const filled = places.reduce((rest, { at, value }) => setAt(rest, at, value), object);
    const issues = knownKindOf(object) ? examine(filled, { store }).verdicts.filter(isIssue) : [];
    const refused = places.filter(
      ({ at, value }) => value !== undefined && issues.some((one) => startsWith(one.at, at)),
    );
    if (refused.length === 0) return { object: filled, standIns: places };
    for (const place of refused) place.value = place.others.shift();
  }
}

export function fillerFor(trial: Trial): Filler {
  const { release, values } = TRIALS[trial];
  const originals = new Map<string, string>();
  const marked = (text: string, markerOf: (hash: number) => string): string => {
    const marker = markerOf(fnv1a32(`${trial}${text}`));
    originals.set(marker, text);
    return marker;
  };
  const asWord = (variable: string): string => marked(variable, (hash) => `zq${hash.toString(36).padStart(7, '0')}qz`);
  const asVersion = (text: string): string => marked(text, (hash) => `${release}.${9e6 + (hash % 1e6)}`);
  const originalOf = (marker: string): string => JSON.stringify(originals.get(marker) ?? marker).slice(1, -1);
  return {
    fill(object, clusterClass) {
      const places = Array.from(unfilledIn(object, []), ({ at, text }) => {
        const allowed = allowedBy(clusterClass, object, at);
        const others = [...allowed.slice(trial), ...allowed.slice(0, trial), asVersion(text), ...values];
        return { at, text, value: text.replace(VARIABLE, asWord), others };
      });
      return places.length > 0 ? settle(object, places, clusterClass) : { object, standIns: [] };
    },
    restore: (value) => JSON.parse(JSON.stringify(value).replace(MARKER, originalOf)),
  };
}
