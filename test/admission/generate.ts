// Requests for `admit`, made by crossing and damaging the cases of its rules, and random schemas with values for them.
import fc from 'fast-check';
import { groupBy } from '../../src/json/group-by.js';
import { setAt } from '../../src/json/set-at.js';
import { placesIn, validObjects } from '../support/arbitraries.js';
import { stored } from '../support/assert.js';
import { down, INFRA, KEPT } from '../support/objects.js';
import { CASES } from './cases/index.js';
import { FORMATS } from './cases/variables.js';
import { classWith, cluster, clusterClass, variable } from './objects.js';

const TEXTS =
  `a|worker|demo|other|A b|a/b|*|0|1|-1|+2|25%|%|1.33.2|v1.33.1|v1.34.0|v1.35.0|v1.32.0-rc.1|v1.33|v1.12.1|1m|90s|1d
|10.0.0.0/8|fd00::/8|1.2.3.4/032|/spec/a/1|/spec/a/-|/specific|x|x.y|builtin.cluster|{{ .random }}|{{ .x }}|{{ end }}|(|ignition|`
    .replace('\n', '')
    .split('|');
const NUMBERS = [0, 1, 2, 3, 4, 29, 30, 100, 4000, -1, 1.5, 2 ** 31];
const OTHERS = [null, {}, [], true, 'a', 1];
const TYPES = ['string', 'integer', 'number', 'boolean', 'object', 'object', 'array'];

const valueAt = (value, path) => path.reduce((inner, key) => inner?.[key], value);

function randomSource(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { numRuns: 1, seed });
  const below = (count) => numbers.next().value % count;
  return { below, pick: (items) => items[below(items.length)], chance: (percent) => below(100) < percent };
}

/** A real cluster can convert only a reference whose kind it has. */
function withKnownReferences(spec) {
  const known = { apiGroup: INFRA, apiVersion: `${INFRA}/v1beta2`, kind: 'DockerMachineTemplate' };
  return JSON.parse(JSON.stringify(spec, (key, value) => (Object.hasOwn(known, key) ? known[key] : value)));
}

function donorsOf(kind, cases, seed) {
  const full = fc.sample(validObjects(kind, 'v1beta2'), { numRuns: 30, seed });
  return [cases.map(({ object }) => object), full.map(({ spec }) => ({ spec: withKnownReferences(spec) }))];
}

function changed(object, donors, { pick, below, chance }) {
  const placesOf = (value) =>
    placesIn(value).filter(([first, second]) => second && (first === 'spec' || /^(labels|annotations)$/.test(second)));
  if (chance(55)) {
    const donor = pick(pick(donors));
    const place = pick(placesOf(donor)) ?? ['spec'];
    const missing = place.findIndex((_, index) => typeof valueAt(object, place.slice(0, index + 1)) !== 'object');
    const at = missing < 0 ? place : place.slice(0, missing + 1);
    return setAt(object, at, valueAt(donor, at));
  }
  const at = pick(placesOf(object));
  if (!at) return object;
  const byType = { string: () => pick(TEXTS), number: () => pick(NUMBERS), boolean: () => below(2) === 0 };
  const replace = byType[typeof valueAt(object, at)];
  if (replace && chance(75)) return setAt(object, at, replace());
  return setAt(object, at, chance(70) && typeof at.at(-1) === 'string' ? undefined : pick(OTHERS));
}

/** As a manifest, with nothing kept in an annotation. What cannot be converted stays as it is. */
function inV1Beta1(object) {
  try {
    return setAt(down(object), ['metadata', 'annotations', KEPT], undefined);
  } catch {
    return object;
  }
}

function requestsOfKind(kind, count, seed) {
  const random = randomSource(seed);
  const cases = CASES.filter(({ object }) => object.kind === kind && object.apiVersion.endsWith('v1beta2'));
  const [good, donors] = [cases.filter(({ issues }) => issues.length === 0), donorsOf(kind, cases, seed)];
  return Array.from({ length: count }, () => {
    const base = random.pick(random.chance(80) ? good : cases);
    const old = base.old ?? (random.chance(35) && good.includes(base) ? base.object : undefined);
    let object = base.object;
    for (let steps = random.pick([1, 1, 2, 3]); steps > 0; steps--) object = changed(object, donors, random);
    return stored({ object: random.chance(30) ? inV1Beta1(object) : object, old, objects: base.objects });
  });
}

function randomSchema(random, depth = 0) {
  const { pick, chance } = random;
  const type = pick(depth < 2 ? TYPES : TYPES.slice(0, 4));
  const child = () => randomSchema(random, depth + 1);
  const keywords = {
    string: () => ({
      minLength: 2,
      maxLength: 5,
      pattern: pick(['^v\\d', '\\pL$', '[[:digit:]]']),
      enum: ['a', 'worker'],
    }),
    integer: () => ({
      minimum: 1,
      maximum: 30,
      exclusiveMinimum: true,
      exclusiveMaximum: true,
      format: pick(['int32', 'int64']),
    }),
    number: () => ({ minimum: 0, maximum: 3, oneOf: [{ minimum: 1 }, { maximum: 2 }], not: { enum: [0] } }),
    boolean: () => ({ enum: [true] }),
    array: () => ({ minItems: 1, maxItems: 1, uniqueItems: true }),
    object: () => ({
      required: ['a'],
      minProperties: 1,
      maxProperties: 1,
      'x-kubernetes-preserve-unknown-fields': true,
      anyOf: [{ required: ['a'] }, { required: ['b'] }],
    }),
  };
  const schema = { type, ...Object.fromEntries(Object.entries(keywords[type]()).filter(() => chance(22))) };
  if (type === 'array') schema.items = child();
  if (type === 'object')
    Object.assign(
      schema,
      pick([{}, { additionalProperties: child() }, ...Array(3).fill({ properties: { a: child(), b: child() } })]),
    );
  if (chance(8))
    Object.assign(schema, {
      type: undefined,
      [pick(['x-kubernetes-int-or-string', 'x-kubernetes-preserve-unknown-fields'])]: true,
    });
  return chance(20) ? { ...schema, [pick(['default', 'default', 'example'])]: randomValue(schema, random) } : schema;
}

function randomValue(schema, random) {
  const { pick, chance, below } = random;
  if (!schema?.type || chance(6)) return pick([...OTHERS, { a: 1 }, [{ a: 1 }]]);
  if (schema.type === 'array') return Array.from({ length: below(3) }, () => randomValue(schema.items, random));
  if (schema.type === 'boolean') return chance(70);
  if (schema.type !== 'object') return pick(schema.enum ?? (schema.type === 'string' ? TEXTS : NUMBERS));
  const keys = ['a', 'b', 'c'].filter((key) => chance(key === 'c' ? 10 : 60));
  return Object.fromEntries(
    keys.map((key) => [key, randomValue(schema.properties?.[key] ?? schema.additionalProperties, random)]),
  );
}

function mistyped(text, { pick, below }) {
  const at = below(text.length + 1);
  return text.slice(0, at) + pick(['', '', ...' 0F-.:/@%é']) + text.slice(at + below(2));
}

/** For each schema, the class itself and some Clusters of it. Then texts that nearly have a format. */
function requestsOfVariables(count, seed) {
  const random = randomSource(seed);
  const setting = (name, value) => cluster({ variables: [{ name, value }] });
  const ofSchemas = Array.from({ length: Math.ceil(count / 8) }, () => randomSchema(random)).flatMap((schema) => {
    const object = classWith(schema, random.chance(30));
    const clusters = [cluster(), ...Array.from({ length: 3 }, () => setting('x', randomValue(schema, random)))];
    return [{ object }, ...clusters.map((one) => ({ object: one, objects: [object] }))];
  });
  const formats = Object.keys(FORMATS);
  const objects = [clusterClass({ variables: formats.map((format) => variable(format, { type: 'string', format })) })];
  const ofFormats = Array.from({ length: Math.floor((count * 3) / 8) }, () => random.pick(formats)).map((format) => ({
    object: setting(format, mistyped(random.pick(FORMATS[format]), random)),
    objects,
  }));
  return stored([...ofSchemas, ...ofFormats]);
}

/** About `count` requests. A kind with more rules gets more of them. */
export function generateRequests(count, seed) {
  const kinds = [...groupBy(CASES, ({ object }) => object.kind)];
  const weights = kinds.map(([, cases]) => Math.sqrt(cases.length));
  const perWeight = (count * 0.75) / weights.reduce((sum, weight) => sum + weight);
  return [
    ...kinds.flatMap(([kind], index) => requestsOfKind(kind, Math.ceil(weights[index] * perWeight), seed + index)),
    ...requestsOfVariables(count / 4, seed),
  ];
}
