/** A YAML or JSON file. */
export interface ManifestFile {
  /** Where the file is. A `kustomization.yaml` finds its resources and patches by their paths. */
  path: string;
  /** The whole text, with its byte-order mark if it has one. */
  text: string;
}

/** An `error` is a fault in the file, `manual` is work that is left to you, and a `note` only informs. */
export type ManifestFindingLevel = 'error' | 'manual' | 'note';

/** Something that the reader of a file should know. */
export interface ManifestFinding {
  /** How much it matters. */
  level: ManifestFindingLevel;
  /** The line of the text that was given, counted from 1. */
  line: number;
  /** The object, such as `MachinePool/workers`. Empty if the finding is not about one object. */
  object: string;
  /** The field, such as `spec.template.spec.nodeDrainTimeout`. Empty if the finding is not about one field. */
  path: string;
  /** What was found and what to do about it, without the object and the path. */
  message: string;
}

/** A symbolic link. Both paths start where the paths of the files do. */
export interface ManifestLink {
  /** Where the link is. */
  path: string;
  /** The real path of the file or folder that it leads to. */
  target: string;
}

/** The options of `migrateManifests`. */
export interface MigrateManifestsOptions {
  /** Migrates, with a note, what would otherwise be left because applying it replaces Machines. The default is false. */
  allowRollout?: boolean | undefined;
  /**
   * The paths of the files that belong to another tool, such as a `.tpl` or a `.j2`. What they hold in v1beta1 is reported
   * and never changed, unless a kustomization reads the file.
   */
  reportOnly?: readonly string[] | undefined;
  /** The symbolic links to files and folders, since a kustomization may name a file through one. Give each file once, by its real path. */
  links?: readonly ManifestLink[] | undefined;
}

/** What `migrateManifests` gives for one file. */
export interface MigratedManifest extends ManifestFile {
  /** In the order of their lines. */
  findings: ManifestFinding[];
}

/** What `checkManifests` gives for one file. */
export interface CheckedManifest {
  /** The path that was given. */
  path: string;
  /** In the order of their lines. */
  findings: ManifestFinding[];
}
