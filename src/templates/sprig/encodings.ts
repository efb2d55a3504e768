// JSON, Base64, Base32 and digests.
import { sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { base64, utf8 } from '../../json/encoding.js';
import { hexDigits, textFromBytes } from '../bytes.js';
import { fail, unsupported } from '../fault.js';
import { format } from '../run/format.js';
import { type Functions, prefixed, type TemplateFunction, takes } from '../run/functions.js';
import { fromJson, Integer, isNilCollection, Struct, sortedEntries, type Value } from '../run/values.js';
import { onText } from './strings.js';

interface JsonStyle {
  escaped: RegExp;
  /** The line break and indentation, if it is pretty. */
  margin?: string;
}

const HTML_SAFE: RegExp = /[<>&\u2028\u2029]/g;

function toJson(value: Value, style: JsonStyle): string {
  if (typeof value === 'string') {
    return JSON.stringify(value).replace(style.escaped, (character) => `\\u${hexDigits(character.charCodeAt(0), 4)}`);
  }
  if (typeof value === 'number' && !Number.isFinite(value)) unsupported(`${format(value)} is not JSON`);
  if (value instanceof Struct) return toJson(value.text, style);
  if (value instanceof Integer || Object.is(value, -0)) return format(value);
  if (!Array.isArray(value) && !(value instanceof Map)) return String(value);
  if (isNilCollection(value)) return 'null';
  const { margin = '' } = style;
  const inner = { ...style, margin: margin && `${margin}  ` };
  const parts = Array.isArray(value)
    ? value.map((item) => toJson(item, inner))
    : sortedEntries(value).map(([key, item]) => `${toJson(key, inner)}:${margin && ' '}${toJson(item, inner)}`);
  const body = parts.length > 0 ? inner.margin + parts.join(`,${inner.margin}`) + margin : '';
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function mustFromJson(text: string): Value {
  const data = parseJson(text);
  return data === undefined ? fail('the text is not JSON') : fromJson(data);
}

const BASE_64: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE_32: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

/** Cuts the bits of the numbers anew. Bits that are left over make one more number if `keepsRest`. */
function regroup(
  numbers: Iterable<number>,
  { from, to, keepsRest }: { from: number; to: number; keepsRest: boolean },
): number[] {
  const groups: number[] = [];
  let held = 0;
  let count = 0;
  for (const number of numbers) {
    held = ((held & 0xff) << from) | number;
    for (count += from; count >= to; count -= to) groups.push((held >> (count - to)) % 2 ** to);
  }
  return keepsRest && count > 0 ? [...groups, (held << (to - count)) % 2 ** to] : groups;
}

function base32(text: string): string {
  const digits = regroup(utf8(text), { from: 8, to: 5, keepsRest: true }).map((digit) => BASE_32.charAt(digit));
  return digits.join('').padEnd(Math.ceil(digits.length / 8) * 8, '=');
}

/** For text that is not in the encoding, Sprig gives the words of Go's error, which we do not imitate. */
function decoder(alphabet: string, encode: (text: string) => string): TemplateFunction {
  return onText((lines) => {
    const encoded = lines.replace(/[\r\n]/g, '');
    const digits = Array.from(encoded.replaceAll('=', ''), (digit) => Math.max(alphabet.indexOf(digit), 0));
    const text = textFromBytes(regroup(digits, { from: Math.log2(alphabet.length), to: 8, keepsRest: false }));
    return encode(text) === encoded ? text : unsupported('the text is not in that encoding');
  });
}

function adler32(text: string): string {
  let low = 1;
  let high = 0;
  for (const byte of utf8(text)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String(high * 65536 + low);
}

const DIGEST_STEPS: number = 20;

function digest(hash: (bytes: Uint8Array) => Uint8Array): TemplateFunction {
  return { ...onText((text) => bytesToHex(hash(utf8(text)))), effort: () => DIGEST_STEPS };
}

const TO_JSON: Functions = {
  toJson: takes(['any'], (value) => toJson(value, { escaped: HTML_SAFE })),
  toPrettyJson: takes(['any'], (value) => toJson(value, { escaped: HTML_SAFE, margin: '\n' })),
  toRawJson: takes(['any'], (value) => toJson(value, { escaped: /[\u2028\u2029]/g })),
};

export const ENCODINGS: Functions = {
  ...TO_JSON,
  ...prefixed('must', TO_JSON),
  fromJson: onText((text) => fromJson(parseJson(text))),
  mustFromJson: onText(mustFromJson),
  b64enc: onText((text) => base64(utf8(text))),
  b64dec: decoder(BASE_64, (text) => base64(utf8(text))),
  b32enc: onText(base32),
  b32dec: decoder(BASE_32, base32),
  sha1sum: digest(sha1),
  sha256sum: digest(sha256),
  sha512sum: digest(sha512),
  adler32sum: onText(adler32),
};
