import type { Path } from '../../json/path.js';
import { invalid, required, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { type Decoded, placed } from '../admission.js';
import { integerOf, repeatVerdicts } from '../admission-values.js';
import { patchSelectorVerdicts } from './admission-selectors.js';
import type { ClassJsonPatch } from './common.js';
import type { ClassPatch, ClusterClass } from './v1beta2.js';

type Class = Decoded<ClusterClass>;

const METADATA = 'metadata.labels metadata.annotations';
const WORKERS = `class name replicas topologyName version ${METADATA} bootstrap.configRef.name infrastructureRef.name`;

/** What `valueFrom.variable` may name below each part of `builtin`. A template can read more. */
const BUILTIN_FIELDS: Readonly<Record<string, string>> = {
  cluster: `name namespace uid ${METADATA}`,
  'cluster.topology': 'class classNamespace classRef.name classRef.namespace version',
  'cluster.network': 'serviceDomain services pods',
  controlPlane: `name replicas version ${METADATA} machineTemplate.infrastructureRef.name`,
  machineDeployment: WORKERS,
  machinePool: WORKERS,
};

const BUILTINS: ReadonlySet<string> = new Set(
  Object.entries(BUILTIN_FIELDS).flatMap(([part, fields]) => [
    `builtin.${part}`,
    ...fields.split(' ').map((field) => `builtin.${part}.${field}`),
  ]),
);

/** An issue unless exactly one of two fields is set. */
function choiceVerdicts(at: Path, choices: Readonly<Record<string, boolean>>): Verdict[] {
  const count = Object.values(choices).filter(Boolean).length;
  if (count === 1) return [];
  const names = Object.keys(choices);
  return [count ? invalid(at, `cannot have both ${names.join(' and ')}`) : required(at, `needs ${names.join(' or ')}`)];
}

function variableVerdicts(reference: string, at: Path, { spec }: Class): Verdict[] {
  if (reference.startsWith('builtin.')) {
    return BUILTINS.has(reference) ? [] : [invalid(at, `must be a builtin variable, got ${quote(reference)}`)];
  }
  const [name] = /[^.[]+/.exec(reference) ?? [];
  if (spec?.variables?.some((variable) => variable.name === name)) return [];
  const names = placed(spec?.variables, 'spec', 'variables').map(([, variableAt]) => [...variableAt, 'name']);
  return [invalid(at, `must name one of spec.variables, got ${quote(reference)}`, ...names)];
}

function pathVerdicts({ op, path = '' }: Decoded<ClassJsonPatch>, at: Path): Verdict[] {
  if (!path.startsWith('/spec')) return [invalid(at, `must start with /spec, got ${quote(path)}`)];
  const indexes = path.split('/').flatMap((step) => integerOf(step) ?? []);
  if (indexes.every((index) => op === 'add' && index === 0)) return [];
  const rule = op === 'add' ? 'can reach into a list only at 0 or -' : `cannot reach into a list to ${op} something`;
  return [invalid(at, `${rule}, got ${quote(path)}`)];
}

function* operationVerdicts(operation: Decoded<ClassJsonPatch>, at: Path, clusterClass: Class): Iterable<Verdict> {
  yield* pathVerdicts(operation, [...at, 'path']);
  const { op, value, valueFrom } = operation;
  if (op !== 'add' && op !== 'replace') return;
  // The webhook reads a value of null as none.
  yield* choiceVerdicts(at, { value: value !== undefined && value !== null, valueFrom: valueFrom !== undefined });
  if (!valueFrom) return;
  const { variable, template } = valueFrom;
  yield* choiceVerdicts([...at, 'valueFrom'], { variable: Boolean(variable), template: Boolean(template) });
  if (variable) yield* variableVerdicts(variable, [...at, 'valueFrom', 'variable'], clusterClass);
}

function* onePatchVerdicts(patch: Decoded<ClassPatch>, at: Path, clusterClass: Class): Iterable<Verdict> {
  const { name, definitions, external } = patch;
  if (name === 'inline')
    yield invalid([...at, 'name'], 'cannot be "inline", which marks the variables of the class itself');
  yield* choiceVerdicts(at, { definitions: definitions !== undefined, external: external !== undefined });
  if (external && !external.generatePatchesExtension && !external.validateTopologyExtension) {
    yield required([...at, 'external'], 'needs an extension that generates patches or validates the topology');
  }
  for (const [{ selector = {}, jsonPatches }, definitionAt] of placed(definitions, ...at, 'definitions')) {
    yield* patchSelectorVerdicts(selector, [...definitionAt, 'selector'], clusterClass);
    for (const [operation, operationAt] of placed(jsonPatches, ...definitionAt, 'jsonPatches')) {
      yield* operationVerdicts(operation, operationAt, clusterClass);
    }
  }
}

export function* patchVerdicts(clusterClass: Class): Iterable<Verdict> {
  const patches = placed(clusterClass.spec?.patches, 'spec', 'patches');
  yield* repeatVerdicts(patches, 'name');
  for (const [patch, at] of patches) yield* onePatchVerdicts(patch, at, clusterClass);
}
