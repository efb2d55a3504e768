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
