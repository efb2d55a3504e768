// All that rendering needs of a class, worked out once for all of its Clusters.

import { examine } from '../../admission/examine.js';
import { verdictInV1Beta1 } from '../../admission/in-v1beta1.js';
import { convert } from '../../conversion/convert.js';
import { type Fields, fieldsOf, itemsOf } from '../../json/read.js';
import { type At, isIssue, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { WORKER_LISTS } from '../../kinds/cluster/admission-parts.js';
import type { ClassTemplate, ClusterClass, ClusterClassSpec } from '../../kinds/cluster-class/v1beta2.js';
import type { TemplateReference } from '../../kinds/machine/v1beta2.js';
import { namespaceOf, specOf } from '../../kube/object.js';
import { splitApiVersion, type Version } from '../../kube/versions.js';
import { type Evaluator, newEvaluator } from '../patches/evaluator.js';
import type { SourceObject } from '../rendering.js';
import { describeSource, type Finding, foundIn, sourceOf } from '../report.js';
import type { Catalog } from './catalog.js';
import { controlPlaneContract } from './control-plane-contract.js';
import { externalPatchVerdicts } from './external-patches.js';
import { readTemplate } from './read-template.js';

export interface Template {
  reference: TemplateReference;
  source: SourceObject;
  /** Absent if the template is missing or refused. */
  served: Fields | undefined;
  exact: boolean;
}

export interface Blueprint {
  clusterClass: ClusterClass;
  contract: Version;
  evaluator: Evaluator;
  templateOf(holder: ClassTemplate): Template;
  /** Places a verdict, whose path is one of v1beta2, in the class as it was given. */
  place(verdict: Verdict): Finding;
}

export interface ClassReading {
  /** Absent if the class is refused. */
  blueprint?: Blueprint;
  findings: Finding[];
}

/** The controller reads them all, even those of a worker class that no Cluster uses. */
function* templateHolders(spec: ClusterClassSpec): Generator<[ClassTemplate, At]> {
  yield [spec.infrastructure, ['infrastructure']];
  yield [spec.controlPlane, ['controlPlane']];
  const { machineInfrastructure } = spec.controlPlane;
  if (machineInfrastructure) yield [machineInfrastructure, ['controlPlane', 'machineInfrastructure']];
  for (const list of WORKER_LISTS) {
    for (const [index, worker] of (spec.workers?.[list] ?? []).entries()) {
      yield [worker.bootstrap, ['workers', list, index, 'bootstrap']];
      yield [worker.infrastructure, ['workers', list, index, 'infrastructure']];
    }
  }
}

function withPatchName(finding: Finding, given: Fields): Finding {
  const [, field, index] = finding.at;
  if (field !== 'patches' || typeof index !== 'number') return finding;
  const { name } = fieldsOf(itemsOf(specOf(given).patches)[index]);
  return typeof name === 'string'
    ? { ...finding, patch: name, message: `${finding.message}, in the patch ${quote(name)}` }
    : finding;
}

/** `given` is the class as it was passed in, and `read` says how a template is served. */
export function blueprintOf(
  given: Fields,
  clusterClass: ClusterClass,
  catalog: Catalog,
  read = readTemplate,
): Required<ClassReading> {
  const namespace = namespaceOf(given);
  const isOld = splitApiVersion(given.apiVersion).version === 'v1beta1';
  const place = (verdict: Verdict): Finding => ({
    ...(isOld ? verdictInV1Beta1(verdict, 'ClusterClass') : verdict),
    source: sourceOf(given),
  });
  const findings: Finding[] = [];
  const templates = new Map<string, Template>();

  function load(reference: TemplateReference, at: At): Template {
    const found = catalog.find({ ...reference, namespace });
    if (found) {
      const { served, exact, verdicts } = read(found, reference);
      findings.push(...foundIn(found, verdicts));
      return { reference, source: sourceOf(found), served, exact };
    }
    const missing = sourceOf({ kind: reference.kind, metadata: { name: reference.name, namespace } });
    findings.push({ ...place(required(at, `${describeSource(missing)} is not among the objects`)), missing });
    return { reference, source: missing, served: undefined, exact: true };
  }

  function templateOf({ templateRef }: ClassTemplate, at: At = []): Template {
    const key = `${templateRef.apiVersion} ${templateRef.kind} ${templateRef.name}`;
    const template = templates.get(key) ?? load(templateRef, ['spec', ...at, 'templateRef']);
    templates.set(key, template);
    return template;
  }

  for (const [holder, at] of templateHolders(clusterClass.spec)) templateOf(holder, at);
  const { reference, served } = templateOf(clusterClass.spec.controlPlane);
  const at = ['spec', 'controlPlane', 'templateRef'];
  const { version, verdicts } = controlPlaneContract(reference, { template: served, catalog, at });
  const external = [...externalPatchVerdicts(clusterClass.spec.patches ?? [])];
  return {
    blueprint: { clusterClass, contract: version, evaluator: newEvaluator(), templateOf, place },
    findings: [...findings, ...verdicts.map(place), ...external.map((one) => withPatchName(place(one), given))],
  };
}

export function readClass(given: Fields, catalog: Catalog): ClassReading {
  const { object, verdicts } = examine(given);
  const own = foundIn(given, verdicts).map((finding) => withPatchName(finding, given));
  if (own.some(isIssue)) return { findings: own };
  // It was found by its kind, and has been admitted.
  const { blueprint, findings } = blueprintOf(given, convert(object as ClusterClass, 'v1beta2'), catalog);
  return { blueprint, findings: [...own, ...findings] };
}
