// What a KubeadmConfig sets up on the host, apart from kubeadm itself. Both versions share it.

/** One key of a Secret in the same namespace. */
export interface SecretKeyReference {
  /** The Secret's name. */
  name: string;
  /** The key to read. */
  key: string;
}

/** A value that is kept in a Secret. */
export interface SecretSource {
  /** Where it is kept. */
  secret: SecretKeyReference;
}

/** A file to write on the host. */
export interface BootstrapFile {
  /** Where to write it. */
  path: string;
  /** Its owner, such as root:root. */
  owner?: string;
  /** Its mode, such as "0640". */
  permissions?: string;
  /** How the content is encoded. */
  encoding?: 'base64' | 'gzip' | 'gzip+base64';
  /** Whether to add to a file that exists, rather than replace it. */
  append?: boolean;
  /** The content, written out. */
  content?: string;
  /** The content, from a Secret. */
  contentFrom?: SecretSource;
  /** Whether the content is used as it is, or as a Go template. */
  contentFormat?: 'Raw' | 'Template';
}

/** A user to add to the host. */
export interface BootstrapUser {
  /** The login name. */
  name: string;
  /** The full name, or a comment. */
  gecos?: string;
  /** The user's main group. */
  primaryGroup?: string;
  /** Further groups, separated by commas. */
  groups?: string;
  /** The home folder. */
  homeDir?: string;
  /** The login shell. */
  shell?: string;
  /** Whether the account is disabled. */
  inactive?: boolean;
  /** The password's hash, written out. */
  passwd?: string;
  /** The password's hash, from a Secret. */
  passwdFrom?: SecretSource;
  /** Whether logging in by password is refused. */
  lockPassword?: boolean;
  /** The user's rule for sudo. */
  sudo?: string;
  /** Public keys that may log in by SSH. */
  sshAuthorizedKeys?: string[];
}

/** How the host sets its clock. */
export interface Ntp {
  /** Whether to use NTP. */
  enabled?: boolean;
  /** The time servers. */
  servers?: string[];
}

/** One partition of a disk. */
export interface DiskPartition {
  /** Its share of the disk. */
  percentage: number;
  /** Linux, LinuxSwap, LinuxRAID, LVM, Fat32, NTFS, LinuxExtended, or a GPT type GUID. */
  partitionType?: string;
}

/** The fields of a partition table that both versions have. */
export interface PartitionTableBase {
  /** The disk's device. */
  device: string;
  /** The partitions to make, in order. */
  diskLayout?: DiskPartition[];
  /** Whether to replace a table or file system that is already there. */
  overwrite?: boolean;
  /** The sort of table. */
  tableType?: 'mbr' | 'gpt';
}

/** A file system to make. */
export interface Filesystem {
  /** The device to make it on. */
  device: string;
  /** Its type, such as ext4. */
  filesystem: string;
  /** Its label. */
  label?: string;
  /** The partition to use: a number, auto, any or none. */
  partition?: string;
  /** Whether to replace a file system that is already there. */
  overwrite?: boolean;
  /** A type of file system that may be replaced. */
  replaceFS?: string;
  /** Further arguments for the command that makes it. */
  extraOpts?: string[];
}

/** How the host's disks are prepared. */
export interface DiskSetupOf<PartitionTable> {
  /** The disks to partition. */
  partitions?: PartitionTable[];
  /** The file systems to make. */
  filesystems?: Filesystem[];
}

/** A Container Linux Config to merge into the generated one. */
export interface ContainerLinuxConfig {
  /** The config, as YAML. */
  additionalConfig?: string;
  /** Whether a warning about it counts as an error. */
  strict?: boolean;
}

/** Settings for the Ignition format. */
export interface IgnitionSpec {
  /** A config to merge into the generated one. */
  containerLinuxConfig?: ContainerLinuxConfig;
}

/** The fields of a KubeadmConfig's spec that both versions have. */
export interface KubeadmConfigSpecBase {
  /** The format of the bootstrap data. cloud-config by default. */
  format?: 'cloud-config' | 'ignition';
  /** Settings for the Ignition format. */
  ignition?: IgnitionSpec;
  /** Files to write. */
  files?: BootstrapFile[];
  /** Users to add. */
  users?: BootstrapUser[];
  /** File systems to mount, each as the fields of a line of fstab. */
  mounts?: string[][];
  /** How the host sets its clock. */
  ntp?: Ntp;
  /** Commands to run early on every boot. */
  bootCommands?: string[];
  /** Commands to run before kubeadm. */
  preKubeadmCommands?: string[];
  /** Commands to run after kubeadm. */
  postKubeadmCommands?: string[];
  /** How much kubeadm logs. */
  verbosity?: number;
}
