import type { Path } from '../../json/path.js';
import { invalid, type Verdict } from '../../json/remark.js';
import { compareText, quote } from '../../json/text.js';
import { type Decoded, type Default, placed, set, type Webhooks, withDefaults } from '../admission.js';
import { changedFields, templateChangeVerdicts } from '../admission-changes.js';
import { TEMPLATE_SPEC, templateMetadataVerdicts } from '../admission-values.js';
import type { DockerCluster, DockerClusterBackend, DockerClusterSpec, DockerClusterTemplate } from './v1beta2.js';

type Spec = Decoded<DockerClusterSpec> | undefined;
type Backend = Decoded<DockerClusterBackend> | undefined;

const API_SERVER_PORT = 6443;

export function portDefaults(spec: Spec, at: Path): Default[] {
  return spec?.controlPlaneEndpoint?.port ? [] : [set([...at, 'controlPlaneEndpoint', 'port'], API_SERVER_PORT)];
}

export function failureDomainDefaults(backend: Backend, at: Path): Default[] {
  return placed(backend?.failureDomains, ...at, 'failureDomains')
    .filter(([{ controlPlane }]) => controlPlane === undefined)
    .map(([, domainAt]) => set([...domainAt, 'controlPlane'], false));
}

/** v1beta1 keeps failure domains in a map, so no other order would survive a conversion. */
export function failureDomainVerdicts(backend: Backend, at: Path): Verdict[] {
  const names = backend?.failureDomains?.map(({ name = '' }) => name) ?? [];
  const early = names.find((name, index) => compareText(name, names[index + 1] ?? name) > 0);
  if (early === undefined) return [];
  return [invalid([...at, 'failureDomains'], `must be sorted by name, and ${quote(early)} comes too early`)];
}

function specDefaults(spec: Spec, at: Path): Default[] {
  return [...portDefaults(spec, at), ...failureDomainDefaults(spec, at)];
}

export const dockerCluster: Webhooks<DockerCluster> = {
  defaults: ({ object }) => specDefaults(object.spec, ['spec']),
  validate: ({ object }) => failureDomainVerdicts(object.spec, ['spec']),
};

export const dockerClusterTemplate: Webhooks<DockerClusterTemplate> = {
  defaults: ({ object }) => specDefaults(object.spec?.template?.spec, TEMPLATE_SPEC),
  validate({ object, old }) {
    const spec = object.spec?.template?.spec;
    if (!old) return [...failureDomainVerdicts(spec, TEMPLATE_SPEC), ...templateMetadataVerdicts(object)];
    const [before, after] = [old.spec?.template?.spec, spec].map((side) => withDefaults(side, specDefaults(side, [])));
    return templateChangeVerdicts('DockerClusterTemplate', changedFields(before, after));
  },
};
