import type { InfraKind } from '../../contract/infra-kind.js';
import type { Version } from '../../kube/versions.js';

/** One rule of a ClusterRole. */
export interface PolicyRule {
  /** The API groups. The core group is `''`. */
  apiGroups: string[];
  /** The resources' plurals, such as `machines` or `nodes/status`. */
  resources: string[];
  /** The only objects that the rule covers, by name. It covers all by default. */
  resourceNames?: string[];
  /** What may be done with them. */
  verbs: string[];
}

/**
 * The webhooks that a provider's controller serves, each by its URL path. cert-manager, which clusterctl installs, puts
 * `tls.crt` and `tls.key` in the container's folder `/etc/webhook`.
 */
export interface ProviderWebhooks {
  /** The port that the controller serves them on. 9443 by default. */
  port?: number | undefined;
  /** Converts each of its kinds that has several versions, and their templates. Such as `/convert`. */
  conversion?: string | undefined;
  /** Sets defaults when an object of its kinds or their templates is created or updated. */
  mutating?: string | undefined;
  /** Checks an object of its kinds or their templates when it is created or updated. */
  validating?: string | undefined;
}

/** The argument of `providerManifests`. */
export interface ProviderManifestsOptions {
  /** The provider's short name, such as `acme`. clusterctl knows it as `infrastructure-acme`. */
  name: string;
  /** Its kinds, from `defineInfraCluster`, `defineInfraMachinePool` and `defineInfraMachine`. */
  kinds: readonly InfraKind[];
  /** Its release, such as `v1.2.0`. `v0.1.0` by default. */
  version?: string | undefined;
  /** Earlier releases from which clusterctl may upgrade. One that names no contract follows v1beta2. */
  earlierVersions?: readonly (string | { version: string; contract: Version })[] | undefined;
  /** Where its controller runs. `<name>-system` by default. */
  namespace?: string | undefined;
  /** What its controller needs beyond what the planners read and write. */
  extraRules?: readonly PolicyRule[] | undefined;
  /** Its controller's container image, with the registry. With it, the components have a Deployment. */
  image?: string | undefined;
  /** The container's arguments. They need an `image`. */
  args?: readonly string[] | undefined;
  /** The webhooks that the container serves. They need an `image`. */
  webhooks?: ProviderWebhooks | undefined;
}
