import { type Path, valueAt } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { type Decoded, type Default, placed, set, type Webhooks } from '../admission.js';
import { repeatVerdicts, TEMPLATE_SPEC, templateMetadataVerdicts } from '../admission-values.js';
import type { KubeadmConfig, KubeadmConfigSpec, KubeadmConfigTemplate } from './v1beta2.js';

type Spec = Decoded<KubeadmConfigSpec>;

const KUBECONFIG_USER: Path = ['joinConfiguration', 'discovery', 'file', 'kubeConfig', 'user'];
const BOOTSTRAP_TOKEN = /^[a-z0-9]{6}\.[a-z0-9]{16}$/;

/** What earlier releases wrote into every spec, so that a stored one may have it where a new one has nothing. */
export function* formerDefaults(spec: Spec | undefined, at: Path): Iterable<Default> {
  if (!spec?.format) yield set([...at, 'format'], 'cloud-config');
  for (const section of ['initConfiguration', 'joinConfiguration'] as const) {
    if (spec?.[section]?.nodeRegistration?.imagePullPolicy) continue;
    yield set([...at, section, 'nodeRegistration', 'imagePullPolicy'], 'IfNotPresent');
  }
  const exec = spec?.joinConfiguration?.discovery?.file?.kubeConfig?.user?.exec;
  if (isEmpty(exec) || exec?.apiVersion) return;
  yield set([...at, ...KUBECONFIG_USER, 'exec', 'apiVersion'], 'client.authentication.k8s.io/v1');
}

/** Fields that give the same thing in two ways. */
function* sourceVerdicts(spec: Spec, at: Path): Iterable<Verdict> {
  for (const [file, fileAt] of placed(spec.files, ...at, 'files')) {
    if (file.content && file.contentFrom) yield invalid([...fileAt, 'contentFrom'], 'cannot be set beside content');
  }
  for (const [user, userAt] of placed(spec.users, ...at, 'users')) {
    if (user.passwd && user.passwdFrom) yield invalid([...userAt, 'passwdFrom'], 'cannot be set beside passwd');
  }
  const { authProvider, exec } = spec.joinConfiguration?.discovery?.file?.kubeConfig?.user ?? {};
  if (authProvider && exec) yield invalid([...at, ...KUBECONFIG_USER, 'exec'], 'cannot be set beside authProvider');
}

/** The fields that are set in a way that Ignition has no means for. */
function* beyondIgnition({ users, files, bootCommands, diskSetup }: Spec): Iterable<Path> {
  if (bootCommands) yield ['bootCommands'];
  for (const [user, at] of placed(users, 'users')) if (user.inactive) yield [...at, 'inactive'];
  for (const [file, at] of placed(files, 'files')) if (file.encoding?.startsWith('gzip')) yield [...at, 'encoding'];
  for (const [table, at] of placed(diskSetup?.partitions, 'diskSetup', 'partitions')) {
    if (table.tableType === 'mbr') yield [...at, 'tableType'];
  }
  for (const [filesystem, at] of placed(diskSetup?.filesystems, 'diskSetup', 'filesystems')) {
    if (filesystem.replaceFS) yield [...at, 'replaceFS'];
    if (filesystem.partition) yield [...at, 'partition'];
  }
}

function formatVerdicts(spec: Spec, at: Path): Verdict[] {
  if (spec.format === 'ignition') {
    return Array.from(beyondIgnition(spec), (field) => {
      const value = valueAt(spec, field);
      const subject = Array.isArray(value) ? 'is' : `is ${quote(value)}, which is`;
      return forbidden([...at, ...field], `${subject} not supported with the format ignition`);
    });
  }
  return isEmpty(spec.ignition)
    ? []
    : [invalid([...at, 'format'], 'must be ignition, since the field ignition is set')];
}

/** The rules for the spec of a KubeadmConfig, wherever it is. */
export function* kubeadmVerdicts(spec: Spec | undefined, at: Path): Iterable<Verdict> {
  if (!spec) return;
  yield* sourceVerdicts(spec, at);
  yield* repeatVerdicts(placed(spec.files, ...at, 'files'), 'path');
  yield* formatVerdicts(spec, at);
  for (const [{ diskLayout = [] }, tableAt] of placed(spec.diskSetup?.partitions, ...at, 'diskSetup', 'partitions')) {
    const total = diskLayout.reduce((sum, { percentage = 0 }) => sum + percentage, 0);
    if (total > 100) yield invalid([...tableAt, 'diskLayout'], `must total at most 100 percent, got ${total}`);
  }
  const tokens = placed(spec.initConfiguration?.bootstrapTokens, ...at, 'initConfiguration', 'bootstrapTokens');
  for (const [{ token }, tokenAt] of tokens) {
    if (token === undefined || BOOTSTRAP_TOKEN.test(token)) continue;
    yield invalid([...tokenAt, 'token'], 'must be 6 and 16 lower-case letters or digits, with a dot between');
  }
}

export const kubeadmConfig: Webhooks<KubeadmConfig> = {
  validate: ({ object }) => kubeadmVerdicts(object.spec, ['spec']),
};

export const kubeadmConfigTemplate: Webhooks<KubeadmConfigTemplate> = {
  // The topology controller compares the result with a stored template, and would replace that for a former default.
  defaults: ({ object, isTopologyDryRun }) =>
    isTopologyDryRun ? formerDefaults(object.spec?.template?.spec, TEMPLATE_SPEC) : [],
  validate: ({ object }) => [
    ...kubeadmVerdicts(object.spec?.template?.spec, TEMPLATE_SPEC),
    ...templateMetadataVerdicts(object),
  ],
};
