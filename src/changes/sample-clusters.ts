// Made-up Clusters that switch the patches of a class on and off, and give its variables their edge values.
import { type Fields, fieldsOf, getIn, itemsOf, textOf, unlessEmpty } from '../json/read.js';
import { withFields } from '../json/update.js';
import { metadataOf, nameOf, specOf } from '../kube/object.js';
import { inV1Beta2 } from './meaning.js';
import { type PatchWords, wordsOf } from './samples/patch-words.js';
import { sampleValues } from './samples/sample-values.js';

/** One thing in which the Clusters differ. */
interface Choice {
  /** The first value switches most on. */
  values: readonly unknown[];
  /** What a Cluster that says as little as it can has. */
  least: unknown;
}

const MAX_CLUSTERS = 2000;
const MIXED_CLUSTERS = 24;
const USUAL_VERSION = 'v1.33.1';
const CLUSTER_NETWORK: Fields = {
  serviceDomain: 'cluster.local',
  pods: { cidrBlocks: ['192.168.0.0/16'] },
  services: { cidrBlocks: ['10.128.0.0/12'] },
};

/** A version at, below and above each that a condition names. */
function versionsFor(spec: Fields, { literals }: PatchWords): unknown[] {
  const listed = itemsOf(spec.kubernetesVersions);
  if (listed.length > 0) return listed.toReversed();
  const named = literals.flatMap((literal) => [...String(literal).matchAll(/\b1\.(\d\d)(?:\.(\d+))?/g)]);
  const near = named.flatMap(([, minor, patch = 0]) => [0, -1, 1].map((step) => `v1.${Number(minor) + step}.${patch}`));
  return [...new Set([USUAL_VERSION, ...near])];
}

function variableChoice(variable: Fields, words: PatchWords): Choice {
  const schema = fieldsOf(getIn(variable, ['schema', 'openAPIV3Schema']));
  const values = sampleValues(schema, words.literals);
  const mayBeUnset = variable.required !== true || schema.default !== undefined;
  const least = mayBeUnset ? undefined : values[0];
  return { least, values: words.names.has(textOf(variable.name) ?? '') ? [...values, least] : [least] };
}

/** Conditions can join several variables, which no single change of the two bases satisfies. */
function mixedRows(choices: readonly Choice[]): unknown[][] {
  let seed = 1;
  const below = (count: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  return Array.from({ length: MIXED_CLUSTERS }, () =>
    choices.map(({ values, least }) => [least, values[0], values[below(values.length)]][below(3)]),
  );
}

/** A value for each choice: the least, the most, some mixtures, and each single change of the first two. */
function rowsOf(choices: readonly Choice[]): unknown[][] {
  const bases = [choices.map(({ least }) => least), choices.map(({ values }) => values[0])];
  const changes = choices.flatMap(({ values }, index) => values.map((value) => ({ index, value })));
  const changed = changes
    .slice(0, MAX_CLUSTERS / bases.length)
    .flatMap(({ index, value }) => bases.map((base) => base.with(index, value)));
  const all = [...bases, ...changed, ...mixedRows(choices)];
  return [...new Map(all.map((row) => [JSON.stringify(row.map((value) => ({ value }))), row])).values()];
}

function workersOf(spec: Fields, list: string, replicas: unknown): unknown {
  const classes = itemsOf(getIn(spec, ['workers', list])).map((worker) => fieldsOf(worker).class);
  return unlessEmpty(classes.map((name, index) => ({ class: name, name: `workers-${index}`, replicas })));
}

/**
 * v1beta2 Clusters of a class in either version, each with one worker of every class. The first leaves all that it can
 * to the defaults. One may break a pattern or a CEL rule of its variables.
 */
export function sampleClusters(clusterClass: Fields): Fields[] {
  const spec = specOf(inV1Beta2(clusterClass));
  const words = wordsOf(itemsOf(spec.patches).map(fieldsOf));
  const variables = itemsOf(spec.variables).map(fieldsOf);
  const versions = versionsFor(spec, words);
  const choices: Choice[] = [
    { values: versions, least: versions[0] },
    { values: words.names.has('replicas') ? [3, 1] : [3], least: 3 },
    { values: words.names.has('network') ? [CLUSTER_NETWORK, undefined] : [CLUSTER_NETWORK], least: CLUSTER_NETWORK },
    ...variables.map((variable) => variableChoice(variable, words)),
  ];
  return rowsOf(choices).map(([version, replicas, clusterNetwork, ...values]) => {
    const set = variables.map(({ name }, index) => ({ name, value: values[index] }));
    const workers = withFields(
      {},
      {
        machineDeployments: workersOf(spec, 'machineDeployments', replicas),
        machinePools: workersOf(spec, 'machinePools', replicas),
      },
    );
    const topology = withFields(
      { classRef: { name: nameOf(clusterClass) }, version, controlPlane: { replicas } },
      { workers: unlessEmpty(workers), variables: unlessEmpty(set.filter(({ value }) => value !== undefined)) },
    );
    return {
      apiVersion: 'cluster.x-k8s.io/v1beta2',
      kind: 'Cluster',
      metadata: withFields({ name: 'sample' }, { namespace: metadataOf(clusterClass).namespace }),
      spec: withFields({ topology }, { clusterNetwork }),
    };
  });
}
