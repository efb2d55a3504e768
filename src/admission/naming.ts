// The Go templates that give names to Machines, and to the objects of a topology.
import { memoize } from '../json/memoize.js';
import type { Path } from '../json/path.js';
import type { Fields } from '../json/read.js';
import { invalid, unchecked, type Verdict } from '../json/remark.js';
import { quote } from '../json/text.js';
import type { Webhooks } from '../kinds/admission.js';
import { TEMPLATE_SPEC } from '../kinds/admission-values.js';
import { workerClassesOf } from '../kinds/cluster-class/admission-templates.js';
import type { ClusterClass } from '../kinds/cluster-class/v1beta2.js';
import type { KubeadmControlPlane, KubeadmControlPlaneTemplate } from '../kinds/kubeadm-control-plane/v1beta2.js';
import type { MachineSet } from '../kinds/machine-deployment/v1beta2.js';
import { MAX_NAME } from '../kube/limits.js';
import { DNS_SUBDOMAIN, matches } from '../kube/patterns.js';
import { describeTemplateError, type TemplateError } from '../templates/fault.js';
import { type Parsed, parseTemplate } from '../templates/parse-template.js';
import { type Rendered, renderTemplate } from '../templates/render-template.js';

/** Stands for the five random letters of a name. */
export const RANDOM = 'xxxxx';

const MAX_GENERATED_NAME = 63;
const RANDOM_ACTION = '{{ .random }}';

const parseNaming: (template: string) => Parsed = memoize(parseTemplate);

export function randomName(prefix: string): string {
  return prefix.slice(0, MAX_GENERATED_NAME - RANDOM.length) + RANDOM;
}

/** A naming template has no Sprig, and a key that `data` lacks is an error. A long name is cut. */
export function generateName(template: string, data: Fields): Rendered {
  const parsed = parseNaming(template);
  const name = parsed.ok
    ? renderTemplate(parsed.template, { ...data, random: RANDOM }, { missingKey: 'error' })
    : parsed;
  return name.ok && name.text.length > MAX_GENERATED_NAME ? { ok: true, text: randomName(name.text) } : name;
}

/** An issue if Go would fail too. What is only past our own means or limits is not known. */
export function templateVerdict(error: TemplateError, at: Path): Verdict {
  const cause = describeTemplateError(error);
  const isOurs = error.reason === 'unsupported' || error.reason === 'limit';
  return isOurs
    ? unchecked(at, `is a template that could not be checked: ${cause}`)
    : invalid(at, `is no valid template: ${cause}`);
}

/** Tries the template with the sample names that the webhooks use. */
function nameVerdicts(template: string | undefined, at: Path, samples: Fields = {}): Verdict[] {
  if (!template) return [];
  const templateAt = [...at, 'template'];
  const name = generateName(template, { cluster: { name: 'cluster' }, ...samples });
  if (!name.ok) return [templateVerdict(name.error, templateAt)];
  if (matches(name.text, DNS_SUBDOMAIN, MAX_NAME)) return [];
  return [invalid(templateAt, `must give names that an object can have, and gives ${quote(name.text)}`)];
}

function machineNameVerdicts(template: string | undefined, specAt: Path, samples: Fields): Verdict[] {
  const at = [...specAt, 'machineNaming'];
  if (!template || template.includes(RANDOM_ACTION)) return nameVerdicts(template, at, samples);
  return [invalid([...at, 'template'], `must hold ${RANDOM_ACTION}, spelled just so, got ${quote(template)}`)];
}

const MACHINE_SET: Fields = { machineSet: { name: 'machineset' } };
const CONTROL_PLANE: Fields = { kubeadmControlPlane: { name: 'kubeadmcontrolplane' } };

export const workerNaming: Webhooks<Pick<MachineSet, 'spec'>> = {
  validate: ({ object }) => machineNameVerdicts(object.spec?.machineNaming?.template, ['spec'], MACHINE_SET),
};

export const controlPlaneNaming: Webhooks<KubeadmControlPlane> = {
  validate: ({ object }) => machineNameVerdicts(object.spec?.machineNaming?.template, ['spec'], CONTROL_PLANE),
};

export const controlPlaneTemplateNaming: Webhooks<KubeadmControlPlaneTemplate> = {
  validate: ({ object, old }) =>
    old ? [] : machineNameVerdicts(object.spec?.template?.spec?.machineNaming?.template, TEMPLATE_SPEC, CONTROL_PLANE),
};

export const classNaming: Webhooks<ClusterClass> = {
  *validate({ object }) {
    for (const part of ['infrastructure', 'controlPlane'] as const) {
      yield* nameVerdicts(object.spec?.[part]?.naming?.template, ['spec', part, 'naming']);
    }
    for (const [{ naming }, at] of workerClassesOf(object, 'machineDeployments')) {
      yield* nameVerdicts(naming?.template, [...at, 'naming'], { machineDeployment: { topologyName: 'mdtopology' } });
    }
    for (const [{ naming }, at] of workerClassesOf(object, 'machinePools')) {
      yield* nameVerdicts(naming?.template, [...at, 'naming'], { machinePool: { topologyName: 'mptopology' } });
    }
  },
};
