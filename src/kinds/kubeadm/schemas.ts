import * as z from 'zod';
import { fieldsOf, textOf } from '../../json/read.js';
import type { WithConditions } from '../../kube/condition.js';
import type { DeprecatedFailure } from '../../kube/deprecated.js';
import { MAX_NAME, MAX_VERSION } from '../../kube/limits.js';
import {
  type CelRule,
  int32,
  listIn,
  mergedBy,
  nonEmptyObject,
  object,
  optionalSeconds,
  optionalText,
  type Shape,
  sectionIn,
  stringMap,
  text,
  timestamp,
  withUniqueItems,
} from '../../kube/schemas/builders.js';
import { conditionsShape, deprecated } from '../../kube/schemas/conditions.js';
import {
  listOf,
  observedGeneration,
  optionalBoolean,
  optionalString,
  partialTemplate,
  resource,
} from '../../kube/schemas/metadata.js';
import { base64, envVar, nodeTaint } from '../../kube/schemas/values.js';
import type { Version } from '../../kube/versions.js';
import { clusterName, legacyFailureShape } from '../machine/schemas.js';
import type * as Both from './common.js';
import { BOOTSTRAP_V1BETA1, BOOTSTRAP_V1BETA2 } from './constants.js';
import { hostShape, v1beta1DiskSetup, v1beta2DiskSetup } from './host-schemas.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const UNIQUE_NAMES: CelRule = {
  rule: 'self.all(x, self.exists_one(y, x.name == y.name))',
  message: 'must not repeat a name',
};

function v1beta2Args(): z.ZodType<New.ExtraArgs> {
  const list = z
    .array(object<New.ExtraArg>({ name: text(256), value: text(1024, 0) }))
    .min(1)
    .max(100);
  return withUniqueItems(mergedBy(list, 'name', 'value'), UNIQUE_NAMES, (arg) => textOf(fieldsOf(arg).name));
}

function processShape<Args>(version: Version, args: z.ZodType<Args>): Shape<Both.ProcessSettings<Args>> {
  return { extraArgs: args.optional(), extraEnvs: listIn(version, envVar(), 100).optional() };
}

function componentShape<Args>(version: Version, args: z.ZodType<Args>): Shape<Both.ControlPlaneComponentOf<Args>> {
  const volume = object<Both.HostPathMount>({
    name: text(512),
    hostPath: text(512),
    mountPath: text(512),
    readOnly: optionalBoolean,
    pathType: optionalString,
  });
  return { ...processShape(version, args), extraVolumes: listIn(version, volume, 100).optional() };
}

function certSANs(version: Version): z.ZodOptional<z.ZodType<string[]>> {
  return listIn(version, text(MAX_NAME), 100).optional();
}

function imageShape(): Shape<Both.ImageOverride> {
  return { imageRepository: optionalText(512), imageTag: optionalText(256) };
}

function etcd<Args>(version: Version, args: z.ZodType<Args>): z.ZodType<Both.EtcdOf<Args>> {
  const local = sectionIn<Both.LocalEtcdOf<Args>>(version, {
    ...imageShape(),
    ...processShape(version, args),
    dataDir: optionalText(512),
    serverCertSANs: certSANs(version),
    peerCertSANs: certSANs(version),
  });
  const external = object<Both.ExternalEtcd>({
    endpoints: listIn(version, text(512), 50),
    caFile: text(512),
    certFile: text(512),
    keyFile: text(512),
  });
  return sectionIn<Both.EtcdOf<Args>>(version, { local: local.optional(), external: external.optional() });
}

function days(maximum: number): z.ZodOptional<z.ZodNumber> {
  return int32(1).max(maximum).optional();
}

function clusterShape<Args>(version: Version, args: z.ZodType<Args>): Shape<Both.ClusterConfigurationBase<Args>> {
  const component = sectionIn<Both.ControlPlaneComponentOf<Args>>(version, componentShape(version, args));
  return {
    controllerManager: component.optional(),
    scheduler: component.optional(),
    etcd: etcd(version, args).optional(),
    dns: sectionIn<Both.ImageOverride>(version, imageShape()).optional(),
    controlPlaneEndpoint: optionalText(512),
    imageRepository: optionalText(512),
    featureGates: z.record(z.string(), z.boolean()).optional(),
    certificatesDir: optionalText(512),
    certificateValidityPeriodDays: days(1095),
    caCertificateValidityPeriodDays: days(36_500),
    encryptionAlgorithm: z.enum(['ECDSA-P256', 'ECDSA-P384', 'RSA-2048', 'RSA-3072', 'RSA-4096']).optional(),
  };
}

function runShape<Args>(version: Version, args: z.ZodType<Args>): Shape<Both.KubeadmRunBase<Args>> {
  const nodeRegistration = sectionIn<Both.NodeRegistrationOf<Args>>(version, {
    name: optionalText(MAX_NAME),
    criSocket: optionalText(512),
    taints: z.array(nodeTaint()).max(100).optional(),
    kubeletExtraArgs: args.optional(),
    ignorePreflightErrors: listIn(version, text(512), 50).optional(),
    imagePullPolicy: z.enum(['Always', 'IfNotPresent', 'Never']).optional(),
    imagePullSerial: optionalBoolean,
  });
  return {
    nodeRegistration: nodeRegistration.optional(),
    skipPhases: listIn(version, text(256), 50).optional(),
    patches: sectionIn<Both.KubeadmPatches>(version, { directory: optionalText(512) }).optional(),
  };
}

function localApiEndpoint(version: Version): z.ZodOptional<z.ZodType<Both.LocalApiEndpoint>> {
  const bindPort = version === 'v1beta2' ? int32(1) : int32();
  return sectionIn<Both.LocalApiEndpoint>(version, {
    advertiseAddress: optionalText(39),
    bindPort: bindPort.optional(),
  }).optional();
}

function tokenShape(version: Version): Shape<Both.BootstrapTokenBase> {
  const names = listIn(version, text(256), 100).optional();
  return {
    token: version === 'v1beta2' ? text(23) : z.string(),
    description: optionalText(512),
    expires: timestamp().optional(),
    usages: names,
    groups: names,
  };
}

function kubeConfig(version: Version): z.ZodType<Both.DiscoveryKubeConfig> {
  const cluster = sectionIn<Both.KubeConfigCluster>(version, {
    server: optionalText(512),
    tlsServerName: optionalText(512),
    insecureSkipTLSVerify: optionalBoolean,
    certificateAuthorityData: base64(text(51_200)).optional(),
    proxyURL: optionalText(512),
  });
  const exec = object<Both.KubeConfigExec>({
    command: text(1024),
    args: listIn(version, text(512), 100).optional(),
    env: listIn(version, object<Both.KubeConfigExecEnv>({ name: text(512), value: text(512) }), 100).optional(),
    apiVersion: optionalText(512),
    provideClusterInfo: optionalBoolean,
  });
  const authProvider = object<Both.KubeConfigAuthProvider>({ name: text(256), config: stringMap().optional() });
  const user = sectionIn<Both.KubeConfigUser>(version, {
    authProvider: authProvider.optional(),
    exec: exec.optional(),
  });
  return object<Both.DiscoveryKubeConfig>({ cluster: cluster.optional(), user });
}

function discoveryShape(version: Version): Shape<Both.DiscoveryBase> {
  return {
    bootstrapToken: sectionIn<Both.BootstrapTokenDiscovery>(version, {
      token: optionalText(512),
      apiServerEndpoint: optionalText(512),
      caCertHashes: listIn(version, text(512), 100).optional(),
      unsafeSkipCAVerification: optionalBoolean,
    }).optional(),
    file: object<Both.FileDiscovery>({
      kubeConfigPath: text(512),
      kubeConfig: kubeConfig(version).optional(),
    }).optional(),
    tlsBootstrapToken: optionalText(512),
  };
}

function joinShape(version: Version): Shape<Pick<New.JoinConfiguration, 'caCertPath' | 'controlPlane'>> {
  return {
    caCertPath: optionalText(512),
    controlPlane: object<Both.JoinControlPlane>({ localAPIEndpoint: localApiEndpoint(version) }).optional(),
  };
}

export function v1beta1KubeadmConfigSpec(): z.ZodType<Old.KubeadmConfigSpec> {
  const version = 'v1beta1';
  const args = stringMap();
  const typeMeta: Shape<Both.KubeadmTypeMeta> = { apiVersion: optionalString, kind: optionalString };
  const run = runShape(version, args);
  const token = object<Old.BootstrapToken>({ ...tokenShape(version), ttl: optionalString });
  return object<Old.KubeadmConfigSpec>({
    clusterConfiguration: object<Old.ClusterConfiguration>({
      ...typeMeta,
      apiServer: object<Old.ApiServer>({
        ...componentShape(version, args),
        certSANs: certSANs(version),
        timeoutForControlPlane: optionalString,
      }).optional(),
      ...clusterShape(version, args),
      clusterName: clusterName().optional(),
      kubernetesVersion: optionalText(MAX_VERSION),
      networking: object<Old.KubeadmNetworking>({
        serviceSubnet: optionalText(1024),
        podSubnet: optionalText(1024),
        dnsDomain: optionalText(MAX_NAME),
      }).optional(),
    }).optional(),
    initConfiguration: object<Old.InitConfiguration>({
      ...typeMeta,
      ...run,
      bootstrapTokens: listIn(version, token, 100).optional(),
      localAPIEndpoint: localApiEndpoint(version),
    }).optional(),
    joinConfiguration: object<Old.JoinConfiguration>({
      ...typeMeta,
      ...run,
      ...joinShape(version),
      discovery: object<Old.Discovery>({ ...discoveryShape(version), timeout: optionalString }).optional(),
    }).optional(),
    ...hostShape(version),
    diskSetup: v1beta1DiskSetup().optional(),
    useExperimentalRetryJoin: optionalBoolean,
  });
}

export function v1beta2KubeadmConfigSpec(): z.ZodType<New.KubeadmConfigSpec> {
  const version = 'v1beta2';
  const args = v1beta2Args();
  const run = runShape(version, args);
  const token = object<New.BootstrapToken>({ ...tokenShape(version), ttlSeconds: optionalSeconds() });
  const seconds = optionalSeconds();
  const timeouts = nonEmptyObject<New.KubeadmTimeouts>({
    controlPlaneComponentHealthCheckSeconds: seconds,
    kubeletHealthCheckSeconds: seconds,
    kubernetesAPICallSeconds: seconds,
    etcdAPICallSeconds: seconds,
    tlsBootstrapSeconds: seconds,
    discoverySeconds: seconds,
  }).optional();
  return nonEmptyObject<New.KubeadmConfigSpec>({
    clusterConfiguration: nonEmptyObject<New.ClusterConfiguration>({
      apiServer: nonEmptyObject<New.ApiServer>({
        ...componentShape(version, args),
        certSANs: certSANs(version),
      }).optional(),
      ...clusterShape(version, args),
    }).optional(),
    initConfiguration: nonEmptyObject<New.InitConfiguration>({
      ...run,
      bootstrapTokens: listIn(version, token, 100).optional(),
      localAPIEndpoint: localApiEndpoint(version),
      timeouts,
    }).optional(),
    joinConfiguration: nonEmptyObject<New.JoinConfiguration>({
      ...run,
      ...joinShape(version),
      discovery: nonEmptyObject<New.Discovery>(discoveryShape(version)).optional(),
      timeouts,
    }).optional(),
    ...hostShape(version),
    diskSetup: v1beta2DiskSetup().optional(),
  });
}

function statusShape(version: Version): Shape<Both.KubeadmConfigStatusBase> {
  return { dataSecretName: optionalText(MAX_NAME), observedGeneration: observedGeneration(version) };
}

function failureShape(): Shape<DeprecatedFailure> {
  return { ...legacyFailureShape(), failureReason: optionalText(256) };
}

/** The schema of a v1beta1 KubeadmConfig. */
export const V1Beta1KubeadmConfigSchema: z.ZodType<Old.KubeadmConfig> = resource(
  BOOTSTRAP_V1BETA1,
  'KubeadmConfig',
  () => ({
    spec: v1beta1KubeadmConfigSpec().optional(),
    status: object<Old.KubeadmConfigStatus>({
      ...statusShape('v1beta1'),
      ...failureShape(),
      ready: optionalBoolean,
      v1beta2: object<WithConditions>(conditionsShape()).optional(),
    }).optional(),
  }),
);

/** The schema of a v1beta2 KubeadmConfig. */
export const V1Beta2KubeadmConfigSchema: z.ZodType<New.KubeadmConfig> = resource(
  BOOTSTRAP_V1BETA2,
  'KubeadmConfig',
  () => ({
    spec: v1beta2KubeadmConfigSpec().optional(),
    status: nonEmptyObject<New.KubeadmConfigStatus>({
      ...conditionsShape(),
      ...statusShape('v1beta2'),
      initialization: nonEmptyObject<New.KubeadmConfigInitializationStatus>({
        dataSecretCreated: optionalBoolean,
      }).optional(),
      deprecated: deprecated<DeprecatedFailure>(failureShape()),
    }).optional(),
  }),
);

/** The schema of a v1beta1 KubeadmConfigTemplate. */
export const V1Beta1KubeadmConfigTemplateSchema: z.ZodType<Old.KubeadmConfigTemplate> = resource(
  BOOTSTRAP_V1BETA1,
  'KubeadmConfigTemplate',
  () => ({
    spec: object<Old.KubeadmConfigTemplateSpec>({
      template: partialTemplate('v1beta1', v1beta1KubeadmConfigSpec()),
    }).optional(),
  }),
);

/** The schema of a v1beta2 KubeadmConfigTemplate. */
export const V1Beta2KubeadmConfigTemplateSchema: z.ZodType<New.KubeadmConfigTemplate> = resource(
  BOOTSTRAP_V1BETA2,
  'KubeadmConfigTemplate',
  () => ({
    spec: object<New.KubeadmConfigTemplateSpec>({
      template: partialTemplate('v1beta2', v1beta2KubeadmConfigSpec()),
    }).optional(),
  }),
);

/** The schema of a v1beta1 KubeadmConfigList. */
export const V1Beta1KubeadmConfigListSchema: z.ZodType<Old.KubeadmConfigList> = listOf(V1Beta1KubeadmConfigSchema);

/** The schema of a v1beta2 KubeadmConfigList. */
export const V1Beta2KubeadmConfigListSchema: z.ZodType<New.KubeadmConfigList> = listOf(V1Beta2KubeadmConfigSchema);

/** The schema of a v1beta1 KubeadmConfigTemplateList. */
export const V1Beta1KubeadmConfigTemplateListSchema: z.ZodType<Old.KubeadmConfigTemplateList> = listOf(
  V1Beta1KubeadmConfigTemplateSchema,
);

/** The schema of a v1beta2 KubeadmConfigTemplateList. */
export const V1Beta2KubeadmConfigTemplateListSchema: z.ZodType<New.KubeadmConfigTemplateList> = listOf(
  V1Beta2KubeadmConfigTemplateSchema,
);
