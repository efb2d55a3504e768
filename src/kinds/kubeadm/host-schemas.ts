import * as z from 'zod';
import { MAX_NAME } from '../../kube/limits.js';
import {
  atomicIn,
  type CelRule,
  int32,
  listIn,
  nonEmptyObject,
  object,
  optionalText,
  type Shape,
  sectionIn,
  text,
  withRule,
} from '../../kube/schemas/builders.js';
import { optionalBoolean } from '../../kube/schemas/metadata.js';
import type { Version } from '../../kube/versions.js';
import type * as Host from './host.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const PARTITION_TYPE =
  /^(Linux|LinuxSwap|LinuxRAID|LVM|Fat32|NTFS|LinuxExtended|[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$/;

const ONE_LAYOUT: CelRule = {
  rule: '[has(self.layout),has(self.diskLayout)].filter(x,x==true).size() == 1',
  message: 'must have either layout or diskLayout, and not both',
};

function secretSource(): z.ZodOptional<z.ZodType<Host.SecretSource>> {
  return object<Host.SecretSource>({
    secret: object<Host.SecretKeyReference>({ name: text(MAX_NAME), key: text(256) }),
  }).optional();
}

function file(): z.ZodType<Host.BootstrapFile> {
  return object<Host.BootstrapFile>({
    path: text(512),
    owner: optionalText(256),
    permissions: optionalText(16),
    encoding: z.enum(['base64', 'gzip', 'gzip+base64']).optional(),
    append: optionalBoolean,
    content: optionalText(10_240),
    contentFrom: secretSource(),
    contentFormat: z.enum(['Raw', 'Template']).optional(),
  });
}

function user(version: Version): z.ZodType<Host.BootstrapUser> {
  const detail = optionalText(256);
  return object<Host.BootstrapUser>({
    name: text(256),
    gecos: detail,
    primaryGroup: detail,
    groups: detail,
    homeDir: detail,
    shell: detail,
    inactive: optionalBoolean,
    passwd: detail,
    passwdFrom: secretSource(),
    lockPassword: optionalBoolean,
    sudo: detail,
    sshAuthorizedKeys: atomicIn(version, text(2048), 100).optional(),
  });
}

function partitionTableShape(version: Version): Shape<Host.PartitionTableBase> {
  const knownType = {
    rule: `self.matches('${PARTITION_TYPE.source}')`,
    message: 'must be Linux, LinuxSwap, LinuxRAID, LVM, Fat32, NTFS, LinuxExtended or a GPT type GUID',
  };
  const partition = object<Host.DiskPartition>({
    percentage: int32(1).max(100),
    partitionType: withRule(text(36), knownType, (type) => PARTITION_TYPE.test(type)).optional(),
  });
  return {
    device: text(256),
    diskLayout: atomicIn(version, partition, 100).min(1).optional(),
    overwrite: optionalBoolean,
    tableType: z.enum(['mbr', 'gpt']).optional(),
  };
}

function filesystems(version: Version): z.ZodOptional<z.ZodType<Host.Filesystem[]>> {
  const filesystem = object<Host.Filesystem>({
    device: text(256),
    filesystem: text(128),
    label: optionalText(512),
    partition: optionalText(128),
    overwrite: optionalBoolean,
    replaceFS: optionalText(128),
    extraOpts: atomicIn(version, text(256), 100).optional(),
  });
  return atomicIn(version, filesystem, 100).optional();
}

export function v1beta1DiskSetup(): z.ZodType<Host.DiskSetupOf<Old.PartitionTable>> {
  const table = object<Old.PartitionTable>({ ...partitionTableShape('v1beta1'), layout: z.boolean() });
  return object<Host.DiskSetupOf<Old.PartitionTable>>({
    partitions: atomicIn('v1beta1', table, 100).optional(),
    filesystems: filesystems('v1beta1'),
  });
}

export function v1beta2DiskSetup(): z.ZodType<Host.DiskSetupOf<New.PartitionTable>> {
  const table = withRule(
    object<New.PartitionTable>({ ...partitionTableShape('v1beta2'), layout: optionalBoolean }),
    ONE_LAYOUT,
    ({ layout, diskLayout }) => (layout === undefined) !== (diskLayout === undefined),
  );
  return nonEmptyObject<Host.DiskSetupOf<New.PartitionTable>>({
    partitions: atomicIn('v1beta2', table, 100).optional(),
    filesystems: filesystems('v1beta2'),
  });
}

export function hostShape(version: Version): Shape<Host.KubeadmConfigSpecBase> {
  const commands = listIn(version, text(10_240), 1000).optional();
  const mount = version === 'v1beta2' ? z.array(text(512)).min(1).max(100) : z.array(text(512));
  const containerLinuxConfig = sectionIn<Host.ContainerLinuxConfig>(version, {
    additionalConfig: optionalText(32_768),
    strict: optionalBoolean,
  }).optional();
  return {
    format: z.enum(['cloud-config', 'ignition']).optional(),
    ignition: sectionIn<Host.IgnitionSpec>(version, { containerLinuxConfig }).optional(),
    files: listIn(version, file(), 200).optional(),
    users: listIn(version, user(version), 100).optional(),
    mounts: listIn(version, mount, 100).optional(),
    ntp: sectionIn<Host.Ntp>(version, {
      enabled: optionalBoolean,
      servers: atomicIn(version, text(512), 100).optional(),
    }).optional(),
    bootCommands: commands,
    preKubeadmCommands: commands,
    postKubeadmCommands: commands,
    verbosity: int32().optional(),
  };
}
