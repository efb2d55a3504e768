// The variables of a Cluster's topology, and their overrides, against the definitions in its class.
import type { Path } from '../../json/path.js';
import { issue, required, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import {
  type Decoded,
  type Default,
  placed,
  type Request,
  type Store,
  set,
  type Webhooks,
  withDefaults,
} from '../../kinds/admission.js';
import { classOf } from '../../kinds/cluster/admission-class.js';
import { partsOf, TOPOLOGY } from '../../kinds/cluster/admission-parts.js';
import type { Cluster, ClusterVariable } from '../../kinds/cluster/v1beta2.js';
import type { ClusterClass } from '../../kinds/cluster-class/v1beta2.js';
import { nearestName } from '../../parse/nearest-name.js';
import { variableVerdicts } from './check-value.js';
import { defaultValue } from './default-value.js';
import { type Definition, type Definitions, definitionsOf } from './definitions.js';

const VARIABLES: Path = [...TOPOLOGY, 'variables'];

/** The variables of the topology, and then the overrides of each of its parts. */
function valuesOf(cluster: Decoded<Cluster>): [Decoded<ClusterVariable>, Path][] {
  const overrides = partsOf(cluster).flatMap(([part, at]) =>
    placed(part.variables?.overrides, ...at, 'variables', 'overrides'),
  );
  return [...placed(cluster.spec?.topology?.variables, ...VARIABLES), ...overrides];
}

/** The Clusters that share a store read each class once. A class is no key by itself, since a caller may change it. */
const known = new WeakMap<Store, Map<Decoded<ClusterClass>, Definitions>>();

function definitionsFor({ object, store, compilePattern }: Request<Cluster>): Definitions | undefined {
  const clusterClass = object.spec?.topology && classOf(object, store);
  if (!clusterClass) return undefined;
  const ofStore = known.get(store) ?? new Map<Decoded<ClusterClass>, Definitions>();
  const definitions = ofStore.get(clusterClass) ?? definitionsOf(clusterClass, compilePattern);
  known.set(store, ofStore.set(clusterClass, definitions));
  return definitions;
}

/** The definitions that the topology gives no value. An override does not count as one. */
function unsetIn(cluster: Decoded<Cluster>, { byName }: Definitions): [string, Definition][] {
  const given = new Set(cluster.spec?.topology?.variables?.map(({ name }) => name));
  return [...byName].filter(([name]) => !given.has(name));
}

function oneValueVerdicts(
  { name = '', value }: Decoded<ClusterVariable>,
  at: Path,
  { byName, isOpen }: Definitions,
): Verdict[] {
  const definition = byName.get(name);
  const valueAt = [...at, 'value'];
  if (definition?.schema)
    return variableVerdicts(defaultValue(value ?? null, definition.schema), definition.schema, valueAt);
  if (definition)
    return [unchecked(valueAt, `was not checked, since the class has no one valid schema for ${quote(name)}`)];
  if (isOpen) return [unchecked(at, `sets ${quote(name)}, which only a runtime extension can define`)];
  const names = [...byName.keys()];
  const meant = nearestName(name, names);
  const message = `must be a variable of the class, got ${quote(name)}${meant ? `; did you mean ${quote(meant)}?` : ''}`;
  return [{ ...issue('NotSupported', [...at, 'name'], message), given: names }];
}

function* variableDefaults(cluster: Decoded<Cluster>, definitions: Definitions): Iterable<Default> {
  for (const [{ name = '', value }, at] of valuesOf(cluster)) {
    const schema = definitions.byName.get(name)?.schema;
    const defaulted = schema ? defaultValue(value, schema) : value;
    if (defaulted !== value) yield set([...at, 'value'], defaulted);
  }
  let count = cluster.spec?.topology?.variables?.length ?? 0;
  for (const [name, { schema }] of unsetIn(cluster, definitions)) {
    if (schema?.default === undefined) continue;
    yield set([...VARIABLES, count++], { name, value: defaultValue(undefined, schema) });
  }
}

/** Fills in the variables and overrides of a v1beta2 Cluster, and checks nothing. Throws if the defaults are too many. */
export function defaultVariables(cluster: Cluster, clusterClass: Decoded<ClusterClass>): Cluster {
  return cluster.spec.topology
    ? withDefaults(cluster, variableDefaults(cluster, definitionsOf(clusterClass)))
    : cluster;
}

export const clusterVariables: Webhooks<Cluster> = {
  defaults(request) {
    const definitions = definitionsFor(request);
    return definitions ? variableDefaults(request.object, definitions) : [];
  },
  *validate(request) {
    const definitions = definitionsFor(request);
    if (!definitions) return;
    const names = placed(request.object.spec?.topology?.variables, ...VARIABLES).map(([, at]) => [...at, 'name']);
    for (const [name, { isRequired, schema }] of unsetIn(request.object, definitions)) {
      if (!isRequired || schema?.default !== undefined) continue;
      yield required(VARIABLES, `needs the variable ${quote(name)}, which the class requires`, ...names);
    }
    for (const [variable, at] of valuesOf(request.object)) yield* oneValueVerdicts(variable, at, definitions);
    if (definitions.isOpen) yield unchecked(VARIABLES, 'may lack variables that a runtime extension defines');
  },
};
