// What the API server checks on every object, besides the schema of its kind.
import { type Fields, fieldsOf, isText, itemsOf, textOf } from '../json/read.js';
import { invalid, required, type Verdict } from '../json/remark.js';
import { quote } from '../json/text.js';
import { KINDS, type Kind } from '../kinds/table.js';
import { MAX_NAME } from '../kube/limits.js';
import { isLabelKey, metadataVerdicts } from '../kube/metadata-rules.js';
import { metadataOf, specOf } from '../kube/object.js';
import { DNS_LABEL, DNS_SUBDOMAIN, matches } from '../kube/patterns.js';

const SUBDOMAIN = { pattern: DNS_SUBDOMAIN, maxLength: MAX_NAME, characters: "lower-case letters, digits, '-' or '.'" };

const NAME_RULES = [
  { field: 'name', ...SUBDOMAIN },
  { field: 'generateName', ...SUBDOMAIN },
  { field: 'namespace', pattern: DNS_LABEL, maxLength: 63, characters: "lower-case letters, digits or '-'" },
] as const;

const OWNER_FIELDS: readonly string[] = ['apiVersion', 'kind', 'name', 'uid'];

function nameVerdicts(metadata: Fields): Verdict[] {
  const hasName = (metadata.name ?? '') !== '' || isText(metadata.generateName);
  const verdicts = hasName ? [] : [required(['metadata', 'name'], 'is required')];
  for (const { field, pattern, maxLength, characters } of NAME_RULES) {
    const given = metadata[field];
    if (!isText(given)) continue;
    // The server adds letters to a prefix, so it may end in a dash.
    const name = field === 'generateName' ? given.replace(/(?<=.)-$/, 'a') : given;
    if (matches(name, pattern, maxLength)) continue;
    const rule = `at most ${maxLength} ${characters}, with a letter or digit at each end`;
    verdicts.push(invalid(['metadata', field], `must be ${rule}, got ${quote(given)}`));
  }
  return verdicts;
}

function finalizerVerdicts({ finalizers }: Fields): Verdict[] {
  return itemsOf(finalizers).flatMap((name, index) => {
    if (typeof name !== 'string' || isLabelKey(name)) return [];
    return invalid(['metadata', 'finalizers', index], `must be such as example.com/name, got ${quote(name)}`);
  });
}

function ownerVerdicts({ ownerReferences }: Fields): Verdict[] {
  const at = ['metadata', 'ownerReferences'];
  const owners = itemsOf(ownerReferences).map(fieldsOf);
  const controllers = owners.filter(({ controller }) => controller === true);
  const verdicts = controllers.length > 1 ? [invalid(at, 'must have at most one controller')] : [];
  for (const [index, owner] of owners.entries()) {
    const blanks = OWNER_FIELDS.filter((field) => owner[field] === '');
    for (const field of blanks) verdicts.push(invalid([...at, index, field], 'must not be empty'));
  }
  return verdicts;
}

/** The schema of a kind that `kubectl scale` works on allows a negative size, but that subresource does not. */
function scaleVerdicts(object: Fields, kind: Kind): Verdict[] {
  const { replicas } = specOf(object);
  if (!KINDS[kind].isScalable || typeof replicas !== 'number' || replicas >= 0) return [];
  return [invalid(['spec', 'replicas'], `must be at least 0, got ${replicas}`)];
}

/** A value that is no text is the schema's business. */
function textsIn(map: unknown): unknown {
  const isTexts = Object.values(fieldsOf(map)).every((value) => typeof value === 'string');
  return isTexts
    ? map
    : Object.fromEntries(Object.entries(fieldsOf(map)).map(([key, value]) => [key, textOf(value) ?? '']));
}

export function serverVerdicts(object: Fields, kind: Kind): Verdict[] {
  const metadata = metadataOf(object);
  return [
    ...nameVerdicts(metadata),
    ...metadataVerdicts({ labels: textsIn(metadata.labels), annotations: metadata.annotations }, ['metadata']),
    ...finalizerVerdicts(metadata),
    ...ownerVerdicts(metadata),
    ...scaleVerdicts(object, kind),
  ];
}
