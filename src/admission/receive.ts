// An object as the API server takes it in, ahead of any webhook.
import { convert } from '../conversion/convert.js';
import { isEqual } from '../json/equal.js';
import { ClusterApiError, issueFrom, parsePath, underPath } from '../json/errors.js';
import type { Path } from '../json/path.js';
import { toPlainJson } from '../json/plain-json.js';
import { type Fields, fieldsOf } from '../json/read.js';
import { issue, type Verdict } from '../json/remark.js';
import { requireObject } from '../json/require.js';
import { setAt } from '../json/set-at.js';
import { withFields } from '../json/update.js';
import { withDefaults } from '../kinds/admission.js';
import { identify } from '../kinds/identify.js';
import type { Kind } from '../kinds/table.js';
import { withMetadata } from '../kube/object.js';
import type { Version } from '../kube/versions.js';
import { schemaIssues } from '../parse/check.js';
import { withFreeFormNulls } from '../parse/free-form.js';
import { schemaOf } from '../parse/schemas.js';
import { unknownFieldIssues } from '../parse/unknown-fields.js';
import { survey } from './survey.js';
import { isUnfilled } from './unfilled.js';

interface Identity {
  kind: Kind;
  version: Version;
}

export interface Received extends Identity {
  /** Plain JSON, with the defaults of its CRD. */
  object: Fields;
  /** The same without its status, unless it is an object that a rule looks up. */
  body: Fields;
  /** What the schema has against it. */
  faults: Verdict[];
  /** The fields that hold a value of the wrong type, or a list with one. */
  mistyped: Path[];
  /** A warning for each field that the server would drop. */
  unknownFields: Verdict[];
  /** Whether a `${VARIABLE}` in it is still to get a value. */
  hasPlaceholders: boolean;
}

interface ReceiveOptions {
  /** The argument that it came in, if it is not the object being admitted. */
  argument?: string;
  hasStatus?: boolean;
  hasPlaceholders?: boolean | undefined;
}

export function verdictFrom(error: unknown): Verdict {
  const { path, code, message } = issueFrom(error);
  return issue(code, parsePath(path), message);
}

/** The server ignores the status of a create or an update. */
export function withoutStatus(object: Fields): Fields {
  return withFields(object, { status: undefined });
}

export function schemaVerdicts(body: Fields, { kind, version }: Identity): Verdict[] {
  const issues = schemaIssues(schemaOf(kind, version), body);
  return issues.map(({ at, code, message }) => issue(code, at, message));
}

function enclosingField(at: Path): Path {
  return at.slice(0, at.findLastIndex((key) => typeof key === 'string') + 1);
}

function read(given: unknown, { hasStatus = false, hasPlaceholders = false }: ReceiveOptions): Received {
  const plain = requireObject(toPlainJson(given), '');
  const { kind, version, isList } = identify(plain);
  if (isList) throw new ClusterApiError('NotSupported', 'kind', 'is a list, whose items are admitted one by one');
  const schema = schemaOf(kind, version);
  const stored = withMetadata(fieldsOf(withFreeFormNulls(plain, given, schema)));
  const sent = hasStatus ? stored : withoutStatus(stored);
  const { defaults, hasUnknownField } = survey(sent, schema);
  const body = withDefaults(sent, defaults);
  const faults = schemaVerdicts(body, { kind, version });
  const unknown = hasUnknownField ? unknownFieldIssues(sent, { kind, version }) : [];
  return {
    kind,
    version,
    object: sent === stored ? body : withDefaults(stored, defaults),
    body,
    faults,
    mistyped: faults.filter(({ code }) => code === 'TypeInvalid').map(({ at }) => enclosingField(at)),
    unknownFields: unknown.map(({ at, code, message }) => ({ type: 'warning', at, code, message })),
    hasPlaceholders,
  };
}

/** A variable where v1beta1 wants a duration cannot be converted. It is set aside, like a value of the wrong type. */
function withoutUnconvertible(received: Received): Received {
  if (!received.hasPlaceholders || received.version === 'v1beta2') return received;
  try {
    decode(received);
    return received;
  } catch (error) {
    const { at } = verdictFrom(error);
    if (!isUnfilled(received.object, at) || received.mistyped.some((field) => isEqual(field, at))) return received;
    return withoutUnconvertible({ ...received, mistyped: [...received.mistyped, at] });
  }
}

/** Throws for a value that is no JSON, or no object of our kinds. */
export function receive(given: unknown, options: ReceiveOptions = {}): Received {
  const work = (): Received => withoutUnconvertible(read(given, options));
  return options.argument ? underPath(options.argument, work) : work();
}

/** What a webhook gets: v1beta2, with no unknown field and no value of the wrong type. Throws if it cannot be converted. */
export function decode({ body, mistyped, unknownFields }: Received): Fields {
  const dropped = [...mistyped, ...unknownFields.map(({ at }) => at)];
  const typed = dropped.reduce((rest, at) => setAt(rest, at, undefined), body);
  return fieldsOf(convert(typed, 'v1beta2'));
}
