import type { ClusterApiList, ClusterApiObject, KindOrList, ObjectOf } from '../conversion/object-of.js';
import { issueFrom, type Result } from '../json/errors.js';
import { toPlainJson } from '../json/plain-json.js';
import { fieldsOf } from '../json/read.js';
import { refuse, requireObject } from '../json/require.js';
import { quote } from '../json/text.js';
import { identify } from '../kinds/identify.js';
import { withMetadata } from '../kube/object.js';
import type { Version } from '../kube/versions.js';
import { check, toIssue } from './check.js';
import { withFreeFormNulls } from './free-form.js';
import { schemaOf } from './schemas.js';
import { unknownFieldIssues } from './unknown-fields.js';

/** What `parse` should insist on. */
export interface ParseOptions<K extends KindOrList = KindOrList, V extends Version = Version> {
  /** The one kind to accept. */
  kind?: K | undefined;
  /** The one version to accept. */
  version?: V | undefined;
  /** Whether an unknown field is an issue, as under the API server's `fieldValidation=Strict`. Its code is `Forbidden`. */
  strict?: boolean | undefined;
}

/**
 * Checks a value as the API server's schema check would, and gives it a type. Never throws.
 *
 * `Date`s and class instances become plain JSON, `null` fields are dropped except inside a free-form value, and
 * unknown fields are kept. With `strict`, each unknown field is an issue, whose message says where the field went or
 * which name was meant.
 *
 * @example
 * const result = parse(json, { kind: 'MachinePool', version: 'v1beta2' });
 * if (result.ok) console.log(result.value.spec.replicas);
 * @example
 * const result = parse(json, { strict: true });
 * if (!result.ok) for (const { path, message } of result.issues) console.error(`${path}: ${message}`);
 */
export function parse<K extends KindOrList = KindOrList, V extends Version = Version>(
  value: unknown,
  options?: ParseOptions<K, V>,
): Result<ObjectOf<K, V>>;
export function parse(value: unknown, options?: ParseOptions): Result<ClusterApiObject | ClusterApiList> {
  try {
    const object = requireObject(toPlainJson(value), '');
    const { kind, version, isList } = identify(object);
    const name: KindOrList = isList ? `${kind}List` : kind;
    requireWanted('kind', name, fieldsOf(options).kind);
    requireWanted('apiVersion', version, fieldsOf(options).version);
    const schema = schemaOf(name, version);
    const stored = fieldsOf(withFreeFormNulls(object, value, schema));
    const result = check(schema, isList ? stored : withMetadata(stored));
    // The server refuses an unknown field even if it is null, so this looks at the value as it was given.
    const unknown = fieldsOf(options).strict ? unknownFieldIssues(value, { kind, version, isList }) : [];
    if (unknown.length === 0) return result;
    return { ok: false, issues: [...unknown.map(toIssue), ...(result.ok ? [] : result.issues)] };
  } catch (error) {
    return { ok: false, issues: [issueFrom(error)] };
  }
}

function requireWanted(path: string, found: string, wanted: unknown): void {
  if (wanted !== undefined && wanted !== found) refuse('NotSupported', path, quote(wanted), found);
}
