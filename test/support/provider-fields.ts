// A provider's fields, each with values that zod accepts and that a naive CRD would refuse or prune.
import * as z from 'zod';

const matching = (pattern, ...values) => [z.string().regex(pattern), ...values];

export const FIELDS = {
  // Patterns that Go cannot compile.
  longCount: matching(/^[\w.-]{1,1024}$/, 'a'),
  nestedCounts: matching(/^(?:[a-z]{1,63}\.){1,20}$/, 'a.'),
  // biome-ignore lint/correctness/noEmptyCharacterClassInRegex: this is the construct under test
  anything: matching(/^[^]*$/, 'a\nb'),
  lookAhead: matching(/^(?!x)/, 'a'),
  backReference: matching(/^(a)\1$/, 'aa'),
  unicodeEscape: matching(/^\u00e9$/, 'é'),
  property: matching(/^\p{Script=Greek}$/u, 'α'),
  controlEscape: matching(/^\cI$/, '\t'),
  backspace: matching(/^[\b]$/, '\b'),
  rangeToSet: matching(/^[.-\w]+$/, 'a-b'),
  // Patterns that Go reads otherwise.
  anyCase: [
    z
      .string()
      .regex(/^[a-z]+$/i)
      .describe('Letters.'),
    'ABC',
  ],
  manyLines: matching(/^b$/m, 'a\nb'),
  space: matching(/^a\sb$/, 'a\u00a0b', 'a\vb'),
  notNonSpace: matching(/^[^\S]$/, '\u3000'),
  posixClass: matching(/^[[:alpha:]]$/, ':]'),
  // biome-ignore lint/complexity/noUselessEscapeInRegex: in Go these two mean a bell and the end
  identityEscape: matching(/^\a\z$/, 'az'),
  paddedCount: matching(/^a{02}$/, 'aa'),
  twoUnits: matching(/^.{2}$/, '😀'),
  splitUnits: matching(/^[^a]+[^b]+$/, '😀'),
  literal: [z.templateLiteral([z.string().max(2000), '-', z.int()]), 'a-1'],
  position: [z.string().includes('b', { position: 1 }), 'aab', '\nb'],
  // Formats and lengths.
  duration: [z.iso.duration(), 'P1Y'],
  time: [z.iso.datetime({ offset: true }), '2024-02-29T23:59:59.123456789012+23:59', '0000-01-01T00:00:00Z'],
  minutes: [z.iso.datetime({ precision: -1 }), '2026-07-01T12:00Z'],
  day: [z.iso.date(), '0000-02-29'],
  ownFormat: [z.stringFormat('date', (text) => text === 'today'), 'today'],
  address: [z.ipv6().describe('An address.'), '::ffff:1.2.3.4'],
  host: [z.hostname(), 'a.b.c1'],
  range: [z.cidrv4(), '10.0.0.0/8'],
  email: [z.email(), "a'b@c.example"],
  emoji: [z.emoji(), '😀'],
  bytes: [z.base64(), '', 'YQ=='],
  url: [z.url().max(17), ' https://a.example '],
  endless: [z.string().min(0.5).max(Number.POSITIVE_INFINITY), 'a'],
  // Values that zod changes before it checks them.
  lowered: [
    z
      .string()
      .toLowerCase()
      .regex(/^[a-z]+$/),
    'ABC',
  ],
  raised: [
    z
      .string()
      .regex(/^[a-z]+$/)
      .toUpperCase(),
    'abc',
  ],
  trimmed: [z.string().trim().max(1).optional(), ' a '],
  rounded: [z.number().overwrite(Math.round).int().max(1), 1.2],
  coerced: [z.coerce.number().min(1).describe('A count.'), '5', 5],
  caught: [z.enum(['a', 'b']).catch('a'), 'c', 7, { a: 1 }, undefined],
  caughtObject: [z.object({ a: z.int() }).catch({ a: 1 }), 'a'],
  // Numbers.
  cents: [z.number().multipleOf(0.01), 0.07, 19.99, 3],
  halves: [z.int().multipleOf(0.5), 3],
  tens: [z.int().multipleOf(10), -20],
  fraction: [z.number().gt(-0.5).lt(0.5), 0, 0.25],
  wholeInFractions: [z.int().gt(0.5).lt(2.5), 1, 2],
  float: [z.float32(), 1, -1, 1.5],
  double: [z.float64(), 1, -1],
  wide: [z.int().max(2 ** 31 - 1), -(2 ** 40)],
  unsigned: [z.uint32(), 2 ** 32 - 1],
  choice: [z.literal([1, 2.5]), 1, 2.5],
  port: [z.union([z.int(), z.string().regex(/^\S{2,}$/)]), 'http', '😀', 80],
  // Objects.
  loose: [z.looseObject({ a: z.string() }).describe('Open.'), { a: 'a', b: { c: null } }],
  catchall: [z.object({ a: z.string() }).catchall(z.string()), { a: 'a', b: 'b' }],
  onlyCatchall: [z.object({}).catchall(z.int()), { a: 1 }],
  tags: [z.record(z.string(), z.string()), { a: '' }],
  values: [z.record(z.string(), z.unknown()), { a: null, b: [{ c: null }] }],
  looseRecord: [z.looseRecord(z.string().regex(/^n/), z.int()), { n: 1, other: 'a' }],
  looseEnum: [z.looseRecord(z.enum(['n']), z.int()), { n: 1, other: 'a' }],
  caughtRecord: [z.record(z.enum(['a']), z.int().catch(0)), {}],
  both: [z.object({ a: z.string() }).and(z.record(z.string(), z.string())), { a: 'a', b: 'b' }],
  mixed: [z.array(z.any()), [null, 1, { a: null }]],
  // Defaults.
  strayDefault: [z.object({ a: z.int() }).default({ a: 1, stray: 2 }), { a: 2 }],
  nestedDefault: [z.object({ a: z.int().default(1) }).prefault({}), { a: 2 }],
  recordDefault: [z.record(z.string(), z.int().default(1)), { a: 2 }],
  trimmedDefault: [z.string().trim().max(1).prefault(' a '), 'b'],
};
