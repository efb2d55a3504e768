import { fieldsOf, itemsOf, textOf } from '../json/read.js';
import { quote } from '../json/text.js';
import { Label } from '../kube/names.js';
import { nameOf, type ObjectLike, specOf } from '../kube/object.js';
import { conversionFindings } from './check-conversion.js';
import { poolVersionFindings, templateVersionFindings } from './check-crd-version.js';
import { contractLabelsOf } from './contract-label.js';
import { error, type Finding, warning } from './finding.js';
import { resourcePluralOf } from './plural.js';

function namingFindings(crd: unknown, kind: string): Finding[] {
  const { scope, group, names } = specOf(crd);
  const name = `${resourcePluralOf(kind)}.${textOf(group) ?? ''}`;
  // The API server fills in a list kind that is left out.
  const listKind = fieldsOf(names).listKind ?? `${kind}List`;
  const findings: Finding[] = [];
  if (scope !== 'Namespaced') findings.push(error('scope', 'spec.scope', `is ${quote(scope)}; set it to Namespaced`));
  if (nameOf(crd) !== name) {
    const message = `is ${quote(nameOf(crd))}; name the CRD ${quote(name)}, which is how Cluster API finds it`;
    findings.push(error('crd-name', 'metadata.name', message));
  }
  if (listKind !== `${kind}List`) {
    findings.push(
      error('list-kind', 'spec.names.listKind', `is ${quote(listKind)}; set it to ${quote(`${kind}List`)}`),
    );
  }
  return findings;
}

function versionFindings(crd: unknown, kind: string): Finding[] {
  const labels = contractLabelsOf(crd);
  const [winner] = labels;
  if (!winner) {
    const message = `has no contract label; add ${Label.ContractV1Beta2}, with the CRD's versions joined by _`;
    return [error('contract-label', 'metadata.labels', message)];
  }

  const versions = itemsOf(specOf(crd).versions).map(fieldsOf);
  const served = new Set(versions.filter((version) => version.served === true).map(({ name }) => name));
  const [chosen] = winner.versions;
  const findings = labels.flatMap(({ key, versions: named }) =>
    named
      .filter((name) => !served.has(name))
      .map((name) => {
        const message = `has ${quote(name)} in ${key}, but the CRD does not serve it; serve it, or take it out of the label`;
        const isChosen = key === winner.key && name === chosen;
        return isChosen
          ? error('contract-version', 'metadata.labels', message)
          : warning('label-versions', 'metadata.labels', message);
      }),
  );

  const index = versions.findIndex(({ name }) => name === chosen);
  const version = versions[index];
  const check = kind.endsWith('Template') ? templateVersionFindings : poolVersionFindings;
  return version ? [...findings, ...check(version, `spec.versions[${index}]`)] : findings;
}

/**
 * Where the CRD of a provider's pool, or of its template, departs from the InfraMachinePool contract. Never throws.
 *
 * @example
 * const errors = checkInfraMachinePoolCrd(crd).filter(({ level }) => level === 'error');
 */
export function checkInfraMachinePoolCrd(crd: ObjectLike): Finding[] {
  const kind = textOf(fieldsOf(specOf(crd).names).kind);
  if (!kind) return [error('crd-name', 'spec.names.kind', 'is missing; pass a CustomResourceDefinition')];
  return [...namingFindings(crd, kind), ...versionFindings(crd, kind), ...conversionFindings(crd)];
}
