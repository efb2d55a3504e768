import { defineInfraMachinePool } from 'cluster-api-ts/contract';
import { parse } from 'cluster-api-ts/parse';
import { objectPatch } from 'cluster-api-ts/patch';
import { handleConversionReview } from 'cluster-api-ts/webhook';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { escapeControls, quote } from '../../src/json/text.js';
import { thrownBy } from '../support/assert.js';

const CODES = ['001b', '007f', '0085', '009b', '061c', '200f', '2028', '2029', '202e', '2066'];

describe.each(CODES)('U+%s', (code) => {
  const text = `a${String.fromCharCode(Number.parseInt(code, 16))}b`;
  const escaped = `a\\u${code}b`;
  const review = (object, options?) =>
    handleConversionReview(
      {
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: 'ConversionReview',
        request: { uid: 'u', desiredAPIVersion: 'acme.example/v1', objects: [object] },
      },
      options,
    ).response.result.message;

  test('is escaped in a quoted value', () => {
    expect(quote(text)).toBe(`"${escaped}"`);
  });

  test('is escaped in a path', () => {
    expect(thrownBy(() => objectPatch({}, { spec: { [text]: Number.NaN } })).path).toBe(`after.spec.${escaped}`);
    const machine = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Machine', metadata: { labels: { [text]: 1 } } };
    expect(parse(machine).issues.map(({ path }) => path)).toContain(`metadata.labels.${escaped}`);
  });

  test("is escaped in a conversion's failure", () => {
    expect(review({ kind: text, metadata: { namespace: text, name: text } })).toContain(
      `(${escaped} ${escaped}/${escaped})`,
    );
    const fail = () => {
      throw new Error(text);
    };
    const object = { apiVersion: 'acme.example/v2', kind: 'Acme' };
    expect(review(object, { converters: { 'Acme.acme.example': fail } })).toContain(escaped);
  });

  test("is escaped in the issues of a provider's kind", () => {
    const kind = defineInfraMachinePool({ group: 'a.example', kind: 'A', version: 'v1', spec: z.strictObject({}) });
    const { issues } = kind.parse({ apiVersion: kind.apiVersion, kind: 'A', spec: { [text]: 1 } });
    expect(issues[0].message).toContain(escaped);
  });
});

test('a new line is escaped, and other text stays as it is', () => {
  expect(escapeControls('a\r\nb')).toBe('a\\u000d\\u000ab');
  expect(escapeControls('naïve שלום 👩‍💻 C:\\u')).toBe('naïve שלום 👩‍💻 C:\\u');
});
