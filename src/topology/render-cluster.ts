import { examine } from '../admission/examine.js';
import { storeOf } from '../admission/store.js';
import { convert } from '../conversion/convert.js';
import { issueFrom } from '../json/errors.js';
import { type Fields, fieldsOf, textOf } from '../json/read.js';
import { isIssue, issue, required } from '../json/remark.js';
import { quote } from '../json/text.js';
import { setIn } from '../json/update.js';
import type { Store } from '../kinds/admission.js';
import type { Cluster } from '../kinds/cluster/v1beta2.js';
import { CORE_V1BETA2 } from '../kinds/machine/constants.js';
import { kindOf, namespaceOf, type ObjectLike, specOf } from '../kube/object.js';
import { type Blueprint, type ClassReading, readClass } from './class/blueprint.js';
import { type Catalog, catalogOf } from './class/catalog.js';
import { patchCluster } from './patch-cluster.js';
import type { RenderedPart, Rendering } from './rendering.js';
import { describeSource, type Finding, foundIn, reportOf, sourceOf } from './report.js';
import { finishPart } from './results/finish-part.js';
import { nameClashes } from './results/name-clashes.js';

interface Library {
  catalog: Catalog;
  classes: Map<Fields, ClassReading>;
  /** For each class, what the webhook of a Cluster looks it up in. */
  stores: Map<Blueprint, Store>;
}

function renderingOf(findings: readonly Finding[], parts: RenderedPart[] = []): Rendering {
  const { issues, unchecked } = reportOf(findings);
  return { ok: issues.length === 0, objects: parts.map(({ object }) => object), parts, issues, unchecked };
}

/** In either version, and before anything has checked the Cluster. */
function classWantedBy(cluster: unknown): { name: string | undefined; namespace: string | undefined; field: string } {
  const topology = fieldsOf(specOf(cluster).topology);
  const isOld = textOf(fieldsOf(cluster).apiVersion)?.endsWith('/v1beta1');
  const { name, namespace } = isOld
    ? { name: topology.class, namespace: topology.classNamespace }
    : fieldsOf(topology.classRef);
  return {
    name: textOf(name),
    namespace: textOf(namespace) ?? namespaceOf(cluster),
    field: isOld ? 'class' : 'classRef',
  };
}

function classOf(cluster: unknown, { catalog, classes }: Library): ClassReading {
  const { name, namespace, field } = classWantedBy(cluster);
  const at = ['spec', 'topology', field];
  if (name === undefined) return { findings: foundIn(cluster, [required(at, 'is required to render a Cluster')]) };
  const found = catalog.find({ apiVersion: CORE_V1BETA2, kind: 'ClusterClass', name, namespace });
  if (!found) {
    const missing = sourceOf({ kind: 'ClusterClass', metadata: { name, namespace } });
    return {
      findings: [
        { ...required(at, `${describeSource(missing)} is not among the objects`), source: sourceOf(cluster), missing },
      ],
    };
  }
  const reading = classes.get(found) ?? readClass(found, catalog);
  classes.set(found, reading);
  return reading;
}

/** The catalog has settled which class is meant, so its namespace must not stand in the way. */
function storeWith(blueprint: Blueprint, { stores }: Library): Store {
  const store = stores.get(blueprint) ?? storeOf([setIn(blueprint.clusterClass, ['metadata', 'namespace'], undefined)]);
  stores.set(blueprint, store);
  return store;
}

function render(given: unknown, library: Library): Rendering {
  if (kindOf(given) !== 'Cluster') {
    return renderingOf([issue('NotSupported', ['kind'], `must be "Cluster", got ${quote(fieldsOf(given).kind)}`)]);
  }
  const { blueprint, findings: ofClass } = classOf(given, library);
  if (!blueprint) return renderingOf(ofClass);

  const { object, verdicts } = examine(given, { store: storeWith(blueprint, library) });
  const ofInputs = [...foundIn(given, verdicts), ...ofClass];
  if (verdicts.some(isIssue)) return renderingOf(ofInputs);

  // It has been admitted as a Cluster.
  const cluster = convert(object as Cluster, 'v1beta2');
  const { topology } = cluster.spec;
  if (!topology) return renderingOf(ofInputs);
  const { drafts, findings: ofPatches } = patchCluster(cluster, topology, blueprint);
  const finished = drafts.map((draft) => finishPart(draft, blueprint));
  const parts = finished.map(({ part }) => part);
  return renderingOf(
    [...ofInputs, ...ofPatches, ...finished.flatMap(({ findings }) => findings), ...nameClashes(parts)],
    parts,
  );
}

/**
 * `renderCluster` for many Clusters. It reads each class and parses each of its Go templates once, so make another
 * after you change one of `objects`. Never throws.
 *
 * @example
 * const render = clusterRenderer(objects);
 * const stalled = clusters.filter((cluster) => !render(cluster).ok);
 */
export function clusterRenderer(objects: readonly ObjectLike[]): (cluster: ObjectLike) => Rendering {
  const library: Library = { catalog: catalogOf(objects), classes: new Map(), stores: new Map() };
  return (cluster) => {
    try {
      return render(cluster, library);
    } catch (error) {
      const { code, path, message } = issueFrom(error);
      return renderingOf([issue(code, path ? [path] : [], message)]);
    }
  };
}

/**
 * What Cluster API's topology controller would first create for a Cluster. `objects` has its class, the class's
 * templates, and any CRD of a provider's control plane, each in either version. Never throws: a fault is an issue, and
 * what only a cluster can tell is in `unchecked`.
 *
 * @example
 * const { ok, objects, issues } = renderCluster(cluster, [clusterClass, ...templates]);
 */
export function renderCluster(cluster: ObjectLike, objects: readonly ObjectLike[]): Rendering {
  return clusterRenderer(objects)(cluster);
}
