import { ClusterApiError, convert, type Issue, parse } from 'cluster-api-ts';
import { stringify } from 'yaml';
import { describeStatus } from './describe.js';
import { isObject, type Manifest, readManifests } from './read-manifests.js';

const SUPPORTED =
  /^(cluster\.x-k8s\.io Machine(Pool)?|infrastructure\.cluster\.x-k8s\.io DockerMachine(Pool)?(Template)?)$/i;

type Outcome = { yaml: string; summary: string; details: string[] } | { issues: Issue[] };

/** Names and messages come from the file, and must not be able to drive the terminal. */
function report(line: string): void {
  console.error(line.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`));
}

function toYaml(value: unknown): string {
  return `---\n${stringify(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 })}`;
}

function titleOf(value: unknown): string {
  if (!isObject(value)) return 'document';
  const { namespace, name = '(no name)' } = isObject(value.metadata) ? value.metadata : {};
  return `${value.kind ?? 'object'} ${namespace ? `${namespace}/` : ''}${name}`;
}

function shown(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : 'no text';
}

function refusal(path: string, message: string): Outcome {
  return { issues: [{ path, code: 'Invalid', message }] };
}

function toV1Beta2(value: unknown): Outcome {
  const parsed = parse(value);
  if (!parsed.ok) return parsed;
  const converted = convert(parsed.value, 'v1beta2');
  // v1beta2 is stricter, and the API server does not check what a conversion gives it.
  const checked = parse(converted);
  if (!checked.ok) return { issues: checked.issues.map((one) => ({ ...one, message: `in v1beta2, ${one.message}` })) };
  const summary = converted === parsed.value ? 'valid v1beta2' : 'converted to v1beta2';
  return { yaml: toYaml(converted), summary, details: describeStatus(converted) };
}

function outcomeOf({ value, text, error }: Manifest): Outcome {
  if (error) return refusal('', error);
  if (!isObject(value)) return refusal('', 'is not a Kubernetes object, which has an apiVersion and a kind');
  const { apiVersion, kind } = value;
  // A mistyped name must not let an object pass through unchecked.
  if (typeof apiVersion !== 'string' || !/^([a-z\d.-]+\/)?[a-z\d-]+$/.test(apiVersion)) {
    return refusal('apiVersion', `must be such as cluster.x-k8s.io/v1beta1, got ${shown(apiVersion)}`);
  }
  if (typeof kind !== 'string' || !/^[a-z][a-z\d-]*$/i.test(kind) || /^list$/i.test(kind)) {
    return refusal('kind', `must be such as MachinePool, or List with items, got ${shown(kind)}`);
  }
  try {
    if (SUPPORTED.test(`${apiVersion.split('/')[0]} ${kind}`)) return toV1Beta2(value);
    return { yaml: text ?? toYaml(value), summary: 'passed through', details: [] };
  } catch (caught) {
    return caught instanceof ClusterApiError ? { issues: [caught.issue] } : refusal('', String(caught));
  }
}

function print(file: string, manifest: Manifest): boolean {
  const heading = `${file}:${manifest.line}: ${titleOf(manifest.value)}`;
  const outcome = outcomeOf(manifest);
  if ('issues' in outcome) {
    for (const { path, message } of outcome.issues) report(`${heading}: error: ${path ? `${path}: ` : ''}${message}`);
    return false;
  }
  process.stdout.write(outcome.yaml);
  for (const line of [`${heading}: ${outcome.summary}`, ...outcome.details]) report(line);
  return true;
}

/** Goes on past a broken object or file, and says whether there was none. */
export async function convertFiles(files: readonly string[]): Promise<boolean> {
  let failures = 0;
  for (const file of files) {
    try {
      const manifests = await readManifests(file);
      if (manifests.length === 0) report(`${file}: holds no objects`);
      for (const manifest of manifests) if (!print(file, manifest)) failures++;
    } catch (error) {
      report(`${file}: error: ${error instanceof Error ? error.message : error}`);
      failures++;
    }
  }
  if (failures) report(`The output is incomplete: ${failures} left out for the errors above.`);
  return failures === 0;
}
