// The values that have another form in each version. One of the wrong type passes as it is, for the schema to refuse.
import { type Fields, fieldsOf, isAbsent, isFields, textOf, unlessEmpty } from '../json/read.js';
import { refuse } from '../json/require.js';
import { compareText } from '../json/text.js';
import { type Draft, dropUndefinedInPlace, put } from '../json/update.js';
import { durationToSeconds, secondsToDuration } from '../kube/duration.js';
import { versionOfReference } from '../kube/reference-versions.js';
import { splitApiVersion } from '../kube/versions.js';
import type { Codec, Context, Translate } from './rule.js';

export const duration: Codec = {
  name: 'duration',
  up: (value) => durationToSeconds(value, ''),
  down: (value) => secondsToDuration(value, ''),
};

/** A count of seconds. v1beta2 refuses a negative one, which means the same as 0. */
export const notNegative: Codec = {
  up: (value) => (typeof value === 'number' ? Math.max(value, 0) : value),
  down: (value) => value,
};

/** v1beta1 writes `false` for "not yet", and v1beta2 leaves the flag out. */
export const flag: Codec = {
  name: 'flag',
  up: (value) => value === true || undefined,
  down: (value) => value === true,
};

function ifObject(translate: (fields: Fields, context: Context) => unknown): Translate {
  return (value, context) => (isFields(value) ? translate(value, context) : value);
}

/** A reference to a provider's object, which in v1beta2 names neither a version nor a namespace. */
export const reference: Codec = {
  name: 'reference',
  up: ifObject(({ apiVersion, kind, name }) => {
    const { group, version } = splitApiVersion(apiVersion);
    if (version.includes('/')) refuse('Invalid', 'apiVersion', 'group/version', apiVersion);
    return unlessEmpty(dropUndefinedInPlace({ apiGroup: textOf(group), kind: textOf(kind), name: textOf(name) }));
  }),
  down: ifObject((fields, { namespace, referenceVersions }) => {
    const [group, kind, name] = [textOf(fields.apiGroup), textOf(fields.kind), textOf(fields.name)];
    return dropUndefinedInPlace({
      apiVersion: group && `${group}/${versionOfReference(group, kind ?? '', referenceVersions)}`,
      kind,
      name,
      namespace: (group ?? kind ?? name) && namespace,
    });
  }),
};

/** A reference to a template, which keeps its version. */
export const templateReference: Codec = {
  name: 'templateReference',
  up: ifObject(({ apiVersion, kind, name }) =>
    unlessEmpty(dropUndefinedInPlace({ apiVersion: textOf(apiVersion), kind: textOf(kind), name: textOf(name) })),
  ),
  down: ifObject((fields, { namespace }) => dropUndefinedInPlace({ ...fields, namespace })),
};

export const nodeReference: Codec = {
  name: 'nodeReference',
  up: ifObject(({ name }) => textOf(name) && { name }),
  down: ifObject(({ name }) => textOf(name) && { apiVersion: 'v1', kind: 'Node', name }),
};

/** A map that becomes a list of named items, sorted by name. */
function namedList(fieldsOfEntry: (entry: unknown) => Fields, entryOf: (fields: Fields) => unknown): Codec {
  return {
    up: ifObject((map) =>
      Object.keys(map)
        .filter((name) => !isAbsent(map[name]))
        .sort(compareText)
        .map((name) => ({ name, ...fieldsOfEntry(map[name]) })),
    ),
    down(list) {
      if (!Array.isArray(list)) return list;
      const map: Draft = {};
      for (const item of list) {
        const { name, ...rest } = fieldsOf(item);
        if (typeof name === 'string') put(map, name, entryOf(rest));
      }
      return map;
    },
  };
}

/** The command-line arguments of a Kubernetes component. */
export const commandArguments: Codec = {
  name: 'arguments',
  ...namedList(
    (value) => ({ value }),
    ({ value }) => value ?? '',
  ),
};

export const failureDomains: Codec = { name: 'failureDomains', ...namedList(fieldsOf, (fields) => fields) };
