// The rules that kubeadm's configuration must keep only in a control plane.
import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { readVersion, type SemanticVersion } from '../../kube/semver.js';
import type { Decoded } from '../admission.js';
import type { ClusterConfiguration, KubeadmConfigSpec } from '../kubeadm/v1beta2.js';
import type { KubeadmControlPlaneSettings } from './v1beta2.js';

const DEFAULT_CA_DAYS = 3650;
const HEALTH_CHECK = 'controlPlaneComponentHealthCheckSeconds';

/** A tag cannot hold `+`, so `_` stands for it. */
export function versionOfTag(tag: string): SemanticVersion | undefined {
  return readVersion(tag.replaceAll('_', '+'));
}

function tagVerdicts(tag: string | undefined, at: Path): Verdict[] {
  if (!tag || /^[\w.-]+$/.test(tag)) return [];
  return [invalid(at, `must have only letters, digits, '-', '_' and '.', got ${quote(tag)}`)];
}

export function* componentVerdicts(
  configuration: Decoded<ClusterConfiguration> | undefined,
  at: Path,
): Iterable<Verdict> {
  const { dns, etcd } = configuration ?? {};
  if (dns?.imageTag) {
    const tagAt = [...at, 'dns', 'imageTag'];
    yield* tagVerdicts(dns.imageTag, tagAt);
    if (!versionOfTag(dns.imageTag)) yield invalid(tagAt, `must be a version of CoreDNS, got ${quote(dns.imageTag)}`);
  }
  if (isEmpty(etcd?.local)) return;
  yield* tagVerdicts(etcd?.local?.imageTag, [...at, 'etcd', 'local', 'imageTag']);
  if (!isEmpty(etcd?.external)) yield forbidden([...at, 'etcd', 'local'], 'cannot be set beside external');
}

/** v1beta1 has one field for both timeouts, so they must not differ. */
export function timeoutVerdicts(spec: Decoded<KubeadmConfigSpec> | undefined, at: Path): Verdict[] {
  const sides = (['initConfiguration', 'joinConfiguration'] as const).map((section) => ({
    section,
    seconds: spec?.[section]?.timeouts?.[HEALTH_CHECK],
  }));
  return sides.flatMap(({ section, seconds }) => {
    const other = sides.find((side) => side.seconds !== seconds);
    if (!other) return [];
    const message = `must equal that of ${other.section}, which has ${quote(other.seconds)}, got ${quote(seconds)}`;
    return invalid([...at, section, 'timeouts', HEALTH_CHECK], message, [
      ...at,
      other.section,
      'timeouts',
      HEALTH_CHECK,
    ]);
  });
}

export function* certificateVerdicts(settings: Decoded<KubeadmControlPlaneSettings>, at: Path): Iterable<Verdict> {
  const configuration = settings.kubeadmConfigSpec?.clusterConfiguration;
  const days = configuration?.certificateValidityPeriodDays;
  if (!days) return;
  const configurationAt = [...at, 'kubeadmConfigSpec', 'clusterConfiguration'];
  const daysAt = [...configurationAt, 'certificateValidityPeriodDays'];
  const caDays = configuration.caCertificateValidityPeriodDays || DEFAULT_CA_DAYS;
  if (days > caDays) {
    const message = `must be at most the ${caDays} days of the certificate authority, got ${days}`;
    yield invalid(daysAt, message, [...configurationAt, 'caCertificateValidityPeriodDays']);
  }
  const renewalDays = settings.rollout?.before?.certificatesExpiryDays ?? 0;
  if (renewalDays >= days) {
    const message = `must be less than the ${days} days that a certificate is valid, got ${renewalDays}`;
    yield invalid([...at, 'rollout', 'before', 'certificatesExpiryDays'], message, daysAt);
  }
}
