import { contractLabelsOf } from '../../contract/contract-label.js';
import { type Fields, getIn, isAbsent } from '../../json/read.js';
import { type At, invalid, unchecked, type Verdict } from '../../json/remark.js';
import type { TemplateReference } from '../../kinds/machine/v1beta2.js';
import { ownKindOf } from '../../kinds/table.js';
import { Label } from '../../kube/names.js';
import { splitApiVersion, type Version } from '../../kube/versions.js';
import type { Catalog } from './catalog.js';
import { madeKindOf } from './made-kind.js';

export interface Contract {
  /** Decides where a control plane keeps the settings of its Machines. */
  version: Version;
  verdicts: Verdict[];
}

/** Only the newer contract has a `spec` in `machineTemplate`. Without one, the name of the version is the best sign. */
function guess(version: string, template: Fields | undefined): Version {
  const machineSpec = getIn(template, ['spec', 'template', 'spec', 'machineTemplate', 'spec']);
  return version === 'v1beta2' || !isAbsent(machineSpec) ? 'v1beta2' : 'v1beta1';
}

export function controlPlaneContract(
  reference: TemplateReference,
  { template, catalog, at }: { template: Fields | undefined; catalog: Catalog; at: At },
): Contract {
  const { version } = splitApiVersion(reference.apiVersion);
  const guessed = guess(version, template);
  if (ownKindOf(reference)) return { version: guessed, verdicts: [] };

  const kind = madeKindOf(reference.kind);
  const labels = contractLabelsOf(catalog.crdOf({ ...reference, kind }));
  const [label, rival] = labels.filter(({ versions }) => versions.includes(version));
  if (label && !rival) return { version: label.key === Label.ContractV1Beta2 ? 'v1beta2' : 'v1beta1', verdicts: [] };
  if (!label && labels.length > 0) {
    return { version: guessed, verdicts: [invalid(at, `no contract label on the CRD of ${kind} lists ${version}`)] };
  }
  const reason = rival ? `its CRD lists ${version} under both` : 'no CRD with a contract label was given for it';
  const message = `${kind} is guessed to follow the ${guessed} contract, since ${reason}`;
  return { version: guessed, verdicts: [unchecked(at, message)] };
}
