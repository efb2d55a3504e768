// The objects before or after a change, and how they refer to each other.
import { groupBy } from '../json/group-by.js';
import { once } from '../json/once.js';
import type { Fields } from '../json/read.js';
import { quote } from '../json/text.js';
import { type Forecast, forecasterFor } from './forecast.js';
import { inNamespace, keyOf, nameKeyOf, type Reference, referencesOf } from './references.js';

export interface Link extends Reference {
  from: Fields;
  /** The objects that it may name. */
  targets: readonly Fields[];
}

/** Why something cannot be rendered, such as `the ClusterClass "a" is not among the objects`. */
export interface Gap {
  gap: string;
}

type Forecaster = (cluster: Fields) => Forecast;

export interface Side {
  /** By `keyOf`. Overlays of one base can give an object several times. */
  objects: ReadonlyMap<string, readonly [Fields, ...Fields[]]>;
  linksOf(from: Fields): Link[];
  /** The references that name this object, or would if it were on this side. */
  referrersOf(object: Fields): Link[];
  forecasterOf(clusterClass: Fields): Forecaster | Gap;
}

export function isGap(value: object): value is Gap {
  return 'gap' in value;
}

function targetOf({ kind, name, targets: [object, other] }: Link): { object: Fields } | Gap {
  if (object && !other) return { object };
  return { gap: `the ${kind} ${quote(name)} is ${object ? 'given more than once' : 'not among the objects'}` };
}

export function classOf(cluster: Fields, side: Side): { object: Fields } | Gap {
  const link = side.linksOf(cluster).find(({ role }) => role === 'class');
  return link ? targetOf(link) : { gap: 'it has no topology on one side' };
}

export function sideOf(objects: readonly Fields[]): Side {
  const byName = once(() => groupBy(objects, nameKeyOf));
  const linksOf = (from: Fields): Link[] =>
    referencesOf(from).map((reference) => {
      const targets = inNamespace(byName().get(reference.nameKey) ?? [], reference.namespace, (one) => one);
      return { ...reference, from, targets };
    });

  const links = once(() => groupBy(objects.flatMap(linksOf), ({ nameKey }) => nameKey));
  const referrersOf = (object: Fields): Link[] =>
    (links().get(nameKeyOf(object)) ?? []).filter(({ targets, namespace }) =>
      targets.length > 0
        ? targets.some((target) => keyOf(target) === keyOf(object))
        : inNamespace([object], namespace, (one) => one).length > 0,
    );

  const crds = objects.filter(({ kind }) => kind === 'CustomResourceDefinition');
  const forecasters = new Map<Fields, Forecaster | Gap>();
  const prepare = (clusterClass: Fields): Forecaster | Gap => {
    const named = linksOf(clusterClass);
    const templates = [...new Set(named.flatMap(({ targets }) => targets))];
    return named.map(targetOf).find(isGap) ?? forecasterFor({ clusterClass, templates, crds });
  };
  const forecasterOf = (clusterClass: Fields): Forecaster | Gap => {
    const forecaster = forecasters.get(clusterClass) ?? prepare(clusterClass);
    forecasters.set(clusterClass, forecaster);
    return forecaster;
  };
  return { objects: groupBy(objects, keyOf), linksOf, referrersOf, forecasterOf };
}
