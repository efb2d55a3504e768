import type { TemplateMetadata, WithObservedGeneration } from '../../kube/metadata.js';
import type { WithAvailabilityGates } from '../cluster/common.js';
import type { WithReadinessGates, WithTaints } from '../machine/common.js';

/** How the objects made from a class are named. */
export interface ClassNaming {
  /** A Go template for the name. */
  template?: string;
}

/** A CEL rule that a variable's value must pass. */
export interface VariableValidationRule {
  /** The expression, in which `self` is the value. */
  rule: string;
  /** What to say when the rule fails. */
  message?: string;
  /** An expression that gives what to say. */
  messageExpression?: string;
  /** The class of error to report. FieldValueInvalid by default. */
  reason?: 'FieldValueInvalid' | 'FieldValueForbidden' | 'FieldValueRequired' | 'FieldValueDuplicate';
  /** The part of the value to blame. */
  fieldPath?: string;
}

/** The OpenAPI schema of a variable. The API server checks only this top level, so nested schemas are `unknown`. */
export interface VariableJsonSchema {
  /** The value's type. */
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  /** What the variable is for. */
  description?: string;
  /** A sample value. */
  example?: unknown;
  /** The value to use when a Cluster gives none. */
  default?: unknown;
  /** The only values allowed. */
  enum?: unknown[];
  /** The schemas of an object's fields, by name. */
  properties?: unknown;
  /** The schema of a map's values. */
  additionalProperties?: unknown;
  /** The fields that an object must have. */
  required?: string[];
  /** The fewest fields allowed. */
  minProperties?: number;
  /** The most fields allowed. */
  maxProperties?: number;
  /** The schema of a list's items. */
  items?: unknown;
  /** The fewest items allowed. */
  minItems?: number;
  /** The most items allowed. */
  maxItems?: number;
  /** Whether a list's items must all differ. */
  uniqueItems?: boolean;
  /** A string's format, such as date-time. */
  format?: string;
  /** A regular expression that a string must match. */
  pattern?: string;
  /** The fewest characters allowed. */
  minLength?: number;
  /** The most characters allowed. */
  maxLength?: number;
  /** The lower bound of a number. */
  minimum?: number;
  /** Whether the lower bound itself is refused. */
  exclusiveMinimum?: boolean;
  /** The upper bound of a number. */
  maximum?: number;
  /** Whether the upper bound itself is refused. */
  exclusiveMaximum?: boolean;
  /** Schemas that the value must all match. */
  allOf?: unknown;
  /** Schemas of which the value must match at least one. */
  anyOf?: unknown;
  /** Schemas of which the value must match exactly one. */
  oneOf?: unknown;
  /** A schema that the value must not match. */
  not?: unknown;
  /** Whether the value may be an integer or a string. */
  'x-kubernetes-int-or-string'?: boolean;
  /** Whether an object may have fields that the schema does not name. */
  'x-kubernetes-preserve-unknown-fields'?: boolean;
  /** CEL rules that the value must pass. */
  'x-kubernetes-validations'?: VariableValidationRule[];
  /** Labels and annotations for tools. */
  'x-metadata'?: TemplateMetadata;
}

/** What values a variable takes. */
export interface VariableSchema {
  /** The schema, in the dialect of CRDs. */
  openAPIV3Schema: VariableJsonSchema;
}

/** What any definition of a variable has. */
export interface VariableDefinitionBase {
  /** Whether each Cluster must give a value. */
  required: boolean;
  /** What values it takes. */
  schema: VariableSchema;
}

/** The fields of a class's own variable that both versions have. */
export interface ClassVariableBase extends VariableDefinitionBase {
  /** The variable's name. */
  name: string;
}

/** The fields of a discovered definition that both versions have. */
export interface DiscoveredDefinitionBase extends VariableDefinitionBase {
  /** The patch that defines the variable, or `inline` for the class itself. */
  from: string;
}

/** A variable that the class or one of its external patches defines. */
export interface DiscoveredVariable<Definition> {
  /** The variable's name. */
  name: string;
  /** Each definition that was found. */
  definitions: Definition[];
  /** Whether the definitions disagree. */
  definitionsConflict?: boolean;
}

/** A patch's value, worked out for each Cluster. Set one field. */
export interface JsonPatchValueSource {
  /** The variable whose value to use. */
  variable?: string;
  /** A Go template that gives the value as YAML or JSON. */
  template?: string;
}

/** One change to a template. */
export interface ClassJsonPatch {
  /** What to do. */
  op: 'add' | 'replace' | 'remove';
  /** Where to do it, as a JSON Pointer that starts with /spec/. */
  path: string;
  /** The value, written out. */
  value?: unknown;
  /** The value, worked out for each Cluster. */
  valueFrom?: JsonPatchValueSource;
}

/** Picks worker classes. */
export interface WorkerClassMatch {
  /** Their names. A `*` may stand at the start or the end. */
  names?: string[];
}

/** Picks templates by their place in the class. One match is enough. */
export interface PatchMatchResources {
  /** Whether to patch the control plane's templates. */
  controlPlane?: boolean;
  /** Whether to patch the template of the cluster's infrastructure. */
  infrastructureCluster?: boolean;
  /** The MachineDeployment classes whose templates to patch. */
  machineDeploymentClass?: WorkerClassMatch;
  /** The MachinePool classes whose templates to patch. */
  machinePoolClass?: WorkerClassMatch;
}

/** Picks the templates to patch. */
export interface PatchSelector {
  /** Their group and version, exactly as the class refers to them. */
  apiVersion: string;
  /** Their kind. */
  kind: string;
  /** Their place in the class. */
  matchResources: PatchMatchResources;
}

/** Changes to some of a class's templates. */
export interface PatchDefinition {
  /** The templates to change. */
  selector: PatchSelector;
  /** The changes, in order. */
  jsonPatches: ClassJsonPatch[];
}

/** The fields of an external patch that both versions have. */
export interface ExternalPatchBase {
  /** The runtime extension that defines the patch's variables. */
  discoverVariablesExtension?: string;
  /** Settings that are passed to the extensions. */
  settings?: Record<string, string>;
}

/** Adapts a class's templates to each Cluster. */
export interface ClassPatchOf<External> {
  /** The patch's name. */
  name: string;
  /** What the patch is for. */
  description?: string;
  /** A Go template. If it is set, the patch applies only where it gives `true`. */
  enabledIf?: string;
  /** The changes, written out. */
  definitions?: PatchDefinition[];
  /** The runtime extensions that give the changes instead. */
  external?: External;
}

/** A runtime extension that plans upgrades. */
export interface ExternalUpgrade {
  /** The extension that lists the versions to go through. */
  generateUpgradePlanExtension?: string;
}

/** How the Clusters of a class are upgraded. */
export interface ClassUpgrade {
  /** The runtime extension that plans upgrades. */
  external?: ExternalUpgrade;
}

/** The fields that MachineDeployment and MachinePool classes have in both versions. */
export interface WorkerClassBase extends WithTaints {
  /** The name by which a topology asks for this class. */
  class: string;
  /** How long a machine must be Ready before it counts as available. */
  minReadySeconds?: number;
}

/** The fields of a MachineDeployment class that both versions have. */
export interface MachineDeploymentClassBase extends WorkerClassBase, WithReadinessGates {
  /** The failure domain to place the Machines in. */
  failureDomain?: string;
}

/** The fields of a MachinePool class that both versions have. */
export interface MachinePoolClassBase extends WorkerClassBase {
  /** The failure domains to spread instances over. */
  failureDomains?: string[];
}

/** The fields of a ClusterClass's spec that both versions have. */
export interface ClusterClassSpecBase<Variable, Patch> extends WithAvailabilityGates {
  /** The variables that a Cluster can set. */
  variables?: Variable[];
  /** Adapt the templates to each Cluster, in order. */
  patches?: Patch[];
  /** The Kubernetes versions that Clusters may use, oldest first. */
  kubernetesVersions?: string[];
  /** How Clusters are upgraded. */
  upgrade?: ClassUpgrade;
}

/** The fields of a ClusterClass's status that both versions have. */
export interface ClusterClassStatusBase<Definition> extends WithObservedGeneration {
  /** The variables of the class and of its external patches. */
  variables?: DiscoveredVariable<Definition>[];
}
