import { compareText } from '../../json/text.js';
import type { Decoded, PatternCompiler } from '../../kinds/admission.js';
import type { VariableDefinitionBase } from '../../kinds/cluster-class/common.js';
import type { ClusterClass } from '../../kinds/cluster-class/v1beta2.js';
import { readSchema, type Schema } from './schema.js';

export interface Definition {
  isRequired: boolean;
  /** `undefined` if the class has no one schema for it that can be read. */
  schema: Schema | undefined;
}

/** The variables that a class has, in the order of their names. */
export interface Definitions {
  byName: ReadonlyMap<string, Definition>;
  /** Whether a runtime extension may define more, which only the class's status would show. */
  isOpen: boolean;
}

function definitionOf(given: Decoded<VariableDefinitionBase> | undefined, compile?: PatternCompiler): Definition {
  const { schema, faults } = readSchema(given?.schema?.openAPIV3Schema, [], compile);
  return { isRequired: given?.required === true, schema: given && faults.length === 0 ? schema : undefined };
}

/** The spec has the class's own variables, so its status is needed only for those of an extension. */
export function definitionsOf(
  { metadata, spec, status }: Decoded<ClusterClass>,
  compile?: PatternCompiler,
): Definitions {
  const discovers = spec?.patches?.some(({ external }) => external?.discoverVariablesExtension) === true;
  const isCurrent = !metadata?.generation || metadata.generation === status?.observedGeneration;
  const discovered = discovers && isCurrent ? status?.variables : undefined;
  const entries = new Map<string, Definition>();
  for (const variable of spec?.variables ?? []) entries.set(variable.name ?? '', definitionOf(variable, compile));
  for (const { name = '', definitions = [], definitionsConflict } of discovered ?? []) {
    const external = definitions.find(({ from }) => from !== 'inline');
    if (definitionsConflict) entries.set(name, definitionOf(undefined));
    else if (external && !entries.has(name)) entries.set(name, definitionOf(external, compile));
  }
  return { byName: new Map([...entries].sort(([a], [b]) => compareText(a, b))), isOpen: discovers && !discovered };
}
