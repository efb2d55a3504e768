// Renders one kind of template under the old class and under the migrated one, for real and made-up Clusters.
import { sampleClusters } from '../../../changes/sample-clusters.js';
import { messageOf } from '../../../json/errors.js';
import { groupBy } from '../../../json/group-by.js';
import type { Fields } from '../../../json/read.js';
import { quote } from '../../../json/text.js';
import { ownKindOf } from '../../../kinds/table.js';
import { nameOf } from '../../../kube/object.js';
import type { Surroundings } from '../surroundings.js';
import { definitionsOf, templateUsesOf } from '../template-uses.js';
import { unprovenOperations } from './coverage.js';
import type { Fault } from './fault.js';
import { judgePart } from './judge-part.js';
import { type Migration, onlyFor, rendererOfBoth } from './render-both.js';
import { type Outcome, variationsOf } from './variations.js';

interface Witness {
  cluster: Fields;
  /** How a message names it. */
  owner: string;
}

const madeUp = (cluster: Fields): Witness => ({ cluster, owner: 'a Cluster that the class allows' });

/** The user's own Clusters come first, so that a message names one of them if it can. */
function witnessesFor(clusterClass: Fields, { clusters }: Surroundings): Witness[] {
  const given = definitionsOf(clusterClass).length > 0 ? clusters() : [];
  return [
    ...given.map((cluster) => ({ cluster, owner: `the Cluster ${quote(nameOf(cluster))}` })),
    ...sampleClusters(clusterClass).map(madeUp),
  ];
}

/** Patches see one template at a time, so it is enough that each form of each is in some set. */
function templateSets(
  forms: ReadonlyMap<unknown, readonly (Fields | undefined)[]>,
): Map<unknown, Fields | undefined>[] {
  const length = Math.max(0, ...Array.from(forms.values(), (all) => all.length));
  return Array.from({ length }, (_, index) => new Map(Array.from(forms, ([name, all]) => [name, all[index]])));
}

function faultsOf(migration: Migration, surroundings: Surroundings): Fault[] {
  const { kind, before } = migration;
  const uses = templateUsesOf(before).filter(({ reference }) => ownKindOf(reference) === kind);
  const forms = new Map(uses.map(({ reference: { name } }) => [name, surroundings.templates(kind, name)]));
  const witnesses = witnessesFor(before, surroundings);
  // Most Clusters give a result that another has given already.
  const faultsByResult = new Map<string, Fault[]>();
  const runs = templateSets(forms).flatMap((templates) => {
    const render = rendererOfBoth(migration, templates);
    const judge = ({ cluster, owner }: Witness): Outcome => {
      const rendered = render(cluster);
      // A Cluster that the old class could not make has no Machines to keep.
      const pairs = rendered.pairs.filter((pair) => !pair.before.failed);
      for (const pair of pairs) {
        const result = JSON.stringify([pair.before.template.spec, pair.after.template.spec, pair.after.failed]);
        if (faultsByResult.has(result)) continue;
        const reference = uses.find((use) => use.reference.name === pair.name)?.path ?? [];
        faultsByResult.set(result, judgePart({ ...pair, kind, reference, owner }));
      }
      return { cluster, runs: pairs.length > 0 ? rendered.runs : [] };
    };
    const first = witnesses.map(judge);
    const further = variationsOf(before, first).map(madeUp).map(judge);
    return [...first, ...further].flatMap((outcome) => outcome.runs);
  });
  const runsByOperation = groupBy(runs, ({ operation }) => operation);
  const variablesOf = (operation: unknown): Fields[] =>
    runsByOperation.get(operation)?.map((run) => run.variables) ?? [];
  return [...[...faultsByResult.values()].flat(), ...unprovenOperations(kind, before, variablesOf)];
}

/** Empty if the migrated class makes the conversion of what the old one made. */
export function proveKind({ kind, before, after }: Migration, surroundings: Surroundings): Fault[] {
  try {
    return faultsOf({ kind, before: onlyFor(kind, before), after: onlyFor(kind, after) }, surroundings);
  } catch (error) {
    const message = `the class cannot be rendered (${messageOf(error)}); see what the check command says of it and its Clusters`;
    return [{ effect: 'unproven', at: [], message }];
  }
}
