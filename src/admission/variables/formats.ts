// The string formats that Kubernetes checks. Several are looser than their standards, and any other name is ignored.
import { utf8 } from '../../json/encoding.js';
import type { Path } from '../../json/path.js';
import { ownValue } from '../../json/read.js';
import { invalid, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { startsWithRealDay } from '../../json/time.js';
import { bitsOfAddress, isCidr } from '../../kube/addresses.js';
import { nanosecondsOf } from '../../kube/duration.js';
import { MAX_NAME } from '../../kube/limits.js';
import { DNS_LABEL, DNS_SUBDOMAIN, matches } from '../../kube/patterns.js';
import { isServerTime } from '../../kube/schemas/builders.js';

/** `undefined` if we cannot tell. */
type Format = (text: string) => boolean | undefined;

const MAX_LABEL = 63;
const MAX_HOSTNAME = 255;

function matching(pattern: RegExp): Format {
  return (text) => pattern.test(text);
}

function uuid(version = '[\\da-f]', variant = '[\\da-f]'): Format {
  return matching(
    new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, 'i'),
  );
}

/** Kubernetes still reads `010.0.0.1` in these formats. */
function withoutLeadingZeros(text: string): string {
  return text.replace(/(?<![\da-f])0+(?=[\da-f])/gi, '');
}

function isHostname(text: string): boolean {
  const labels = text.split('.');
  if (utf8(text).length > MAX_HOSTNAME || labels.some((label) => utf8(label).length > MAX_LABEL)) return false;
  // Without a dot, a name may have a dash only after its first character.
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  const domain = labels.pop() ?? '';
  return /^\p{L}{2,}$/u.test(domain) && labels.every((label) => /^(?!-)[-\d\p{S}\p{L}]+(?<!-)$/u.test(label));
}

function isUri(text: string): boolean | undefined {
  const [target = ''] = text.split('?', 1);
  const [, scheme, rest = ''] = /^([a-z][a-z\d+.-]*:)?(.*)$/is.exec(target) ?? [];
  if (/[^ -~\u0080-\uffff]/.test(text)) return false;
  if (!rest.startsWith('/')) return scheme !== undefined || text === '*';
  if (/%(?![\da-f]{2})/i.test(rest)) return false;
  const authority = scheme && /^\/\/([^/]*)/.exec(rest)?.[1];
  if (!authority || /^([\w.~:-]*@)?[\w.~-]*(:\d*)?$/.test(authority)) return true;
  return /[ \\^`{|}]|^[\w.-]*:[\w.-]*$/.test(authority) ? false : undefined;
}

/** Go also reads display names, comments and quoted parts, which are left open here. */
function isEmail(text: string): boolean | undefined {
  const parts = text.split('@');
  if (parts.length === 1) return false;
  if (!/^[\w!#$%&'*+/=?^`{|}~.@-]+$/.test(text)) return undefined;
  return parts.length === 2 && parts.every((part) => !part.split('.').includes(''));
}

function isMac(text: string): boolean | undefined {
  if (/^[\da-f]+$/i.test(text)) return undefined;
  const isGrouped = /^[\da-f]{2}([:-])[\da-f]{2}(\1[\da-f]{2}){4,18}$|^[\da-f]{4}(\.[\da-f]{4}){2,9}$/i.test(text);
  return isGrouped && [12, 16, 40].includes(text.replace(/[:.-]/g, '').length);
}

/** Whether the digits, each times its weight, add up to a multiple of `modulus`. X is 10. */
function addsUp(digits: string, modulus: number, term: (digit: number, index: number) => number): boolean {
  return (
    [...digits].reduce((sum, digit, index) => sum + term(digit === 'X' ? 10 : Number(digit), index), 0) % modulus === 0
  );
}

function isIsbn10(text: string): boolean {
  const digits = text.replace(/[\s-]/g, '');
  return /^\d{9}[\dX]$/.test(digits) && addsUp(digits, 11, (digit, index) => digit * (index + 1));
}

function isIsbn13(text: string): boolean {
  const digits = text.replace(/[\s-]/g, '');
  return /^\d{13}$/.test(digits) && addsUp(digits, 10, (digit, index) => digit * (index % 2 ? 3 : 1));
}

const CARD_NUMBER =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/;

function isCardNumber(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  const doubled = (digit: number): number => (digit > 4 ? digit * 2 - 9 : digit * 2);
  return (
    CARD_NUMBER.test(digits) &&
    addsUp(digits, 10, (digit, index) => ((digits.length - index) % 2 ? digit : doubled(digit)))
  );
}

function isRgbColor(text: string): boolean {
  const parts = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(',') ?? [];
  return parts.length === 3 && parts.every((part) => /^(0|[1-9]\d{0,2})$/.test(part.trim()) && Number(part) < 256);
}

/** Besides Go's own form, any text passes that has a count and a unit somewhere, such as `3 days`. */
const COUNT_AND_UNIT = /\d\s*((ns|us|µs|ms|s|m|h|hr|d|w|wk)(?![a-zµ])|nano|micro|milli|sec|min|hour|day|week)/i;

/** A name is looked up without its dashes. */
const FORMATS: Readonly<Record<string, Format>> = {
  bsonobjectid: matching(/^[\da-f]{24}$/i),
  byte: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text),
  cidr: (text) => isCidr(withoutLeadingZeros(text)),
  creditcard: isCardNumber,
  date: (text) => /^\d{4}-\d\d-\d\d$/.test(text) && startsWithRealDay(text),
  datetime: isServerTime,
  duration: (text) => nanosecondsOf(text) !== undefined || COUNT_AND_UNIT.test(text),
  email: isEmail,
  hexcolor: matching(/^#?([\da-f]{3}){1,2}$/i),
  hostname: isHostname,
  ipv4: (text) => text.includes('.') && bitsOfAddress(withoutLeadingZeros(text)) !== undefined,
  ipv6: (text) => bitsOfAddress(text) === 128,
  isbn: (text) => isIsbn10(text) || isIsbn13(text),
  isbn10: isIsbn10,
  isbn13: isIsbn13,
  k8slongname: (text) => matches(text, DNS_SUBDOMAIN, MAX_NAME),
  k8sshortname: (text) => matches(text, DNS_LABEL, MAX_LABEL),
  mac: isMac,
  password: () => true,
  rgbcolor: isRgbColor,
  ssn: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/),
  uri: isUri,
  uuid: uuid(),
  uuid3: uuid('3'),
  uuid4: uuid('4', '[89ab]'),
  uuid5: uuid('5', '[89ab]'),
};

function formatNamed(name: string): Format | undefined {
  return ownValue(FORMATS, name.replaceAll('-', ''));
}

export function isKnownFormat(name: string | undefined): boolean {
  return formatNamed(name ?? '') !== undefined;
}

export function formatVerdicts(text: string, format: string, at: Path): Verdict[] {
  const hasFormat = formatNamed(format);
  const answer = !hasFormat || hasFormat(text);
  if (answer === undefined) return [unchecked(at, `may not have the format ${format}`)];
  return answer ? [] : [invalid(at, `must have the format ${format}, got ${quote(text)}`)];
}
