// How a KubeadmControlPlane decides whether a Machine's KubeadmConfig is still up to date.
import { isEqual } from '../json/equal.js';
import { type Fields, fieldsOf, getIn, textOf } from '../json/read.js';
import { setIn, withFields } from '../json/update.js';

type Setting = readonly [path: string, value: unknown];

/** Earlier releases stored these defaults, so to write one out changes nothing. */
const OLD_DEFAULTS: readonly Setting[] = [
  ['format', 'cloud-config'],
  ['initConfiguration.nodeRegistration.imagePullPolicy', 'IfNotPresent'],
  ['joinConfiguration.nodeRegistration.imagePullPolicy', 'IfNotPresent'],
  ['joinConfiguration.discovery.file.kubeConfig.user.exec.apiVersion', 'client.authentication.k8s.io/v1'],
];

/** The controller turns this gate on for the releases of Kubernetes that have it. */
const LOCAL_MODE: Setting = ['clusterConfiguration.featureGates.ControlPlaneKubeletLocalMode', true];
const HAS_LOCAL_MODE = /^v?1\.3[1-5]\b/;

/** Here the matcher takes an empty value for none, though the API tells them apart. */
const SAME_AS_UNSET: readonly Setting[] = [
  ['joinConfiguration.controlPlane', {}],
  ...['etcd.local', 'apiServer', 'controllerManager', 'scheduler'].map(
    (component): Setting => [`clusterConfiguration.${component}.extraEnvs`, []],
  ),
];

/** These are updated in the running cluster, or matter only while a Machine joins. */
const IGNORED: readonly string[] = [
  'clusterConfiguration.controlPlaneEndpoint',
  'clusterConfiguration.dns',
  'joinConfiguration.discovery',
  'initConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds',
  'joinConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds',
];

function withoutSettings(spec: unknown, settings: readonly Setting[]): unknown {
  return settings.reduce((rest, [path, value]) => {
    const keys = path.split('.');
    return isEqual(getIn(rest, keys), value) ? setIn(rest, keys, undefined) : rest;
  }, spec);
}

export function withoutOldDefaults(kubeadmConfigSpec: unknown): unknown {
  return withoutSettings(kubeadmConfigSpec, OLD_DEFAULTS);
}

function comparedPartOf({ kubeadmConfigSpec, version }: Fields): Fields {
  const implied = HAS_LOCAL_MODE.test(textOf(version) ?? '') ? [LOCAL_MODE] : [];
  const spec = withoutSettings(kubeadmConfigSpec, [...OLD_DEFAULTS, ...SAME_AS_UNSET, ...implied]);
  return fieldsOf(IGNORED.reduce((rest, path) => setIn(rest, path.split('.'), undefined), spec));
}

/** The first Machine is up to date if it was set up as a joining one would be now, whatever `initConfiguration` says. */
function firstMachineMatchesJoin(before: Fields, after: Fields): boolean {
  const { timeouts, patches, skipPhases, nodeRegistration, localAPIEndpoint } = fieldsOf(before.initConfiguration);
  const controlPlane = localAPIEndpoint && { localAPIEndpoint };
  const asJoin = withFields({}, { timeouts, patches, skipPhases, nodeRegistration, controlPlane });
  return isEqual(asJoin, withFields(fieldsOf(after.joinConfiguration), { caCertPath: undefined }));
}

/** The parts of two control planes' `kubeadmConfigSpec` in which any difference replaces Machines. */
export function rollingConfigsOf(oldSpec: Fields, newSpec: Fields): [before: Fields, after: Fields] {
  const [before, after] = [comparedPartOf(oldSpec), comparedPartOf(newSpec)];
  if (!firstMachineMatchesJoin(before, after)) return [before, after];
  return [withFields(before, { initConfiguration: undefined }), withFields(after, { initConfiguration: undefined })];
}
