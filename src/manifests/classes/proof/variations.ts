// The made-up Clusters try each value of a variable with all else set, and with nothing else set. An operation may run in
// neither case, or be overwritten. So the values of its variables are tried again, in Clusters where it is known to run.
import { wordsOf } from '../../../changes/samples/patch-words.js';
import { sampleValues } from '../../../changes/samples/sample-values.js';
import { valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf, itemsOf } from '../../../json/read.js';
import { setIn } from '../../../json/update.js';
import { walk } from '../../objects/paths.js';
import type { Run } from './render-both.js';

const MAX_SHAPES = 6;
const VARIABLES: readonly string[] = ['spec', 'topology', 'variables'];

/** A Cluster, and the operations that ran for it. */
export interface Outcome {
  cluster: Fields;
  runs: readonly Run[];
}

/** The keys in a value, which tell the branches of a template apart. */
function shapeOf(value: unknown): string {
  const keys = new Set<unknown>();
  walk(value, [], (_, path) => {
    keys.add(path.findLast((key) => typeof key === 'string'));
    return true;
  });
  return [...keys].join();
}

/** For each computed operation and each shape of its value, the Cluster in which the fewest others ran. */
function basesOf(outcomes: readonly Outcome[]): Map<unknown, Map<string, Fields>> {
  const bases = new Map<unknown, Map<string, Fields>>();
  for (const { cluster, runs } of outcomes.toSorted((a, b) => a.runs.length - b.runs.length)) {
    for (const { operation, value } of runs.filter((run) => fieldsOf(run.operation).valueFrom)) {
      const [byShape, shape] = [bases.get(operation) ?? new Map<string, Fields>(), shapeOf(value)];
      if (!byShape.has(shape) && byShape.size < MAX_SHAPES) bases.set(operation, byShape.set(shape, cluster));
    }
  }
  return bases;
}

function withVariable(cluster: Fields, name: unknown, value: unknown): Fields {
  const others = itemsOf(valueAt(cluster, VARIABLES)).filter((one) => fieldsOf(one).name !== name);
  return setIn(cluster, VARIABLES, [...others, { name, value }]);
}

/** Further Clusters to render, each once. */
export function variationsOf(clusterClass: Fields, outcomes: readonly Outcome[]): Fields[] {
  const variables = itemsOf(valueAt(clusterClass, ['spec', 'variables'])).map(fieldsOf);
  const operations = [...basesOf(outcomes)].map(([operation, byShape]) => ({
    names: wordsOf([{ definitions: [{ jsonPatches: [operation] }] }]).names,
    clusters: [...byShape.values()],
  }));
  return variables.flatMap((variable) => {
    const readers = operations.filter(({ names }) => names.has(String(variable.name)));
    if (readers.length === 0) return [];
    const bases = new Set(readers.flatMap(({ clusters }) => clusters));
    const values = sampleValues(fieldsOf(valueAt(variable, ['schema', 'openAPIV3Schema'])), []);
    return [...bases].flatMap((cluster) => values.map((value) => withVariable(cluster, variable.name, value)));
  });
}
