// Versions as Masterminds' library reads them. npm's differs too much to stand in: it has no `!=` and no `1.2` as a
// version, and there `>=1.2.0-0` lets in only the prereleases of 1.2.0.
import { ownValue } from '../../json/read.js';
import { compareText, quote } from '../../json/text.js';
import { fail, unsupported } from '../fault.js';
import { limitFault } from '../limits.js';
import { formatAll } from '../run/format.js';
import { type Functions, takes, withEffort } from '../run/functions.js';
import { Integer, Struct, type Value } from '../run/values.js';
import { onText } from './strings.js';

interface Version {
  /** Major, minor and patch. */
  numbers: bigint[];
  prerelease: string;
  metadata: string;
}

/** The version of a constraint, and how many of its numbers are given: 2 in `1.2` and in `1.2.x`. */
interface Bound extends Version {
  given: number;
}

const MAX_LENGTH: number = 1000;
const LABELS: string = String.raw`[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*`;
const VERSION: RegExp = new RegExp(String.raw`^v?(\d+(?:\.\d+){0,2})(?:-(${LABELS}))?(?:\+(${LABELS}))?$`);
const BOUND: string = String.raw`v?([\dxX*|]+(?:\.[\dxX*|]+){0,2})(-${LABELS})?(?:\+${LABELS})?`;
const SPAN: RegExp = new RegExp(String.raw`(?<from>${BOUND})\s+-\s+(?<to>${BOUND})`, 'g');
const CONSTRAINT: RegExp = new RegExp(
  String.raw`(?:^\s*|(?!^)(?:\s*,\s*|\s+))(!=|[<>]=?|=[<>]?|~>?|\^|)\s*${BOUND}`,
  'gy',
);

function parseVersion(text: string): Version {
  const [, digits, prerelease = '', metadata = ''] = (text.length <= MAX_LENGTH && VERSION.exec(text)) || [];
  const numbers = [...(digits?.split('.') ?? []), '0', '0'].slice(0, 3).map(BigInt);
  const isValid = digits && numbers.every((number) => number < 2n ** 64n) && !/(?:^|\.)0\d+(?:\.|$)/.test(prerelease);
  return isValid ? { numbers, prerelease, metadata } : fail(`${quote(text)} is not a version`);
}

function compareLabels(a = '', b = ''): number {
  const [isNumberA, isNumberB] = [a, b].map((label) => /^\d+$/.test(label));
  if (a === '' || b === '' || (!isNumberA && !isNumberB)) return compareText(a, b);
  return isNumberA && isNumberB ? Math.sign(a.length - b.length) || compareText(a, b) : isNumberA ? -1 : 1;
}

/** By the first `count` numbers alone. */
function compareNumbers(a: Version, b: Version, count: number): number {
  const differences = a.numbers.slice(0, count).map((number, index) => number - (b.numbers[index] ?? 0n));
  return Math.sign(Number(differences.find(Boolean) ?? 0));
}

function compare(a: Version, b: Version): number {
  const byRelease = compareNumbers(a, b, 3) || Number(!a.prerelease) - Number(!b.prerelease);
  const [own, other] = [a.prerelease.split('.'), b.prerelease.split('.')];
  return byRelease || ([...own, ''].map((label, index) => compareLabels(label, other[index])).find(Boolean) ?? 0);
}

type Test = (version: Version, bound: Bound) => boolean;

/** At least the bound, and with the same first `count` numbers. */
function isWithin(version: Version, bound: Bound, count: number): boolean {
  return compare(version, bound) >= 0 && compareNumbers(version, bound, count) === 0;
}

/** Against `1.2`, every 1.2.x is equal. */
function compareLoosely(version: Version, bound: Bound): number {
  return bound.given === 1 || bound.given === 2 ? compareNumbers(version, bound, bound.given) : compare(version, bound);
}

const isNear: Test = (version, bound) => {
  const isAny = bound.given % 3 === 0 && !bound.numbers.some(Boolean);
  return isWithin(version, bound, isAny ? 0 : bound.given === 1 ? 1 : 2);
};
const isCompatible: Test = (version, bound) => {
  const firstNonZero = bound.numbers.findIndex(Boolean) + 1 || 3;
  return isWithin(version, bound, Math.min(firstNonZero, bound.given || 3));
};
const isSame: Test = (version, bound) => (bound.given < 3 ? isNear(version, bound) : compare(version, bound) === 0);
const isOther: Test = (version, bound) =>
  compareLoosely(version, bound) !== 0 || (bound.given === 2 && version.prerelease !== bound.prerelease);
const isAtLeast: Test = (version, bound) => compare(version, bound) >= 0;
const isAtMost: Test = (version, bound) =>
  (bound.given === 0 ? compareNumbers(version, bound, 2) : compareLoosely(version, bound)) <= 0;

const TESTS: Readonly<Record<string, Test>> = {
  '': isSame,
  '=': isSame,
  '!=': isOther,
  '>': (version, bound) => compareLoosely(version, bound) > 0,
  '<': (version, bound) => compare(version, bound) < 0,
  '>=': isAtLeast,
  '=>': isAtLeast,
  '<=': isAtMost,
  '=<': isAtMost,
  '~': isNear,
  '~>': isNear,
  '^': isCompatible,
};

function parseBound(digits: string, prerelease: string): Bound {
  const parts = digits.split('.');
  const given = [...parts, '*'].findIndex((part) => /^[xX*]$/.test(part));
  return { ...parseVersion((parts.slice(0, given).join('.') || '0') + prerelease), given };
}

/** Constraints that must all hold. A prerelease meets them only if one of them names a prerelease. */
function parseGroup(text: string): (version: Version) => boolean {
  const found = [...text.matchAll(CONSTRAINT)];
  const rest = text.slice(found.reduce((length, [whole]) => length + whole.length, 0));
  if (found.length === 0 || rest.trim() !== '') fail(`${quote(text)} is not a constraint`);
  const tests = found.map(([, operator = '', digits = '', prerelease = '']) => ({
    operator,
    bound: parseBound(digits, prerelease),
  }));
  return (version) =>
    (!version.prerelease || tests.some(({ bound }) => bound.prerelease)) &&
    tests.every(({ operator, bound }) => TESTS[operator]?.(version, bound));
}

function satisfies(constraint: string, text: string): boolean {
  if (constraint.length > MAX_LENGTH) limitFault(`the constraint is longer than ${MAX_LENGTH} characters`);
  const groups = constraint.replace(SPAN, '>= $<from>, <= $<to> ').split('||').map(parseGroup);
  const version = parseVersion(text);
  return groups.some((isMetBy) => isMetBy(version));
}

const VERSION_TYPE: string = '*semver.Version';

function versionValue(original: string): Struct {
  const version = parseVersion(original);
  const { numbers, prerelease, metadata } = version;
  const [major = 0n, minor = 0n, patch = 0n] = numbers;
  const text = numbers.join('.') + (prerelease && `-${prerelease}`) + (metadata && `+${metadata}`);
  const properties: Record<string, Value> = {
    Major: new Integer(major, 'uint64'),
    Minor: new Integer(minor, 'uint64'),
    Patch: new Integer(patch, 'uint64'),
    Prerelease: prerelease,
    Metadata: metadata,
    Original: original,
    String: text,
  };
  const comparisons: Record<string, (order: number) => Value> = {
    Compare: (order) => new Integer(order),
    Equal: (order) => order === 0,
    LessThan: (order) => order < 0,
    LessThanEqual: (order) => order <= 0,
    GreaterThan: (order) => order > 0,
    GreaterThanEqual: (order) => order >= 0,
  };
  return new Struct(VERSION_TYPE, text, (name, args) => {
    const [other] = args;
    const comparison = ownValue(comparisons, name);
    if (comparison && args.length === 1 && other instanceof Struct)
      return comparison(compare(version, parseVersion(other.text)));
    const property = args.length === 0 ? ownValue(properties, name) : undefined;
    if (property !== undefined) return property;
    const isOtherMethod = /^(?:Inc|Set|Marshal|Unmarshal|Scan$|Value$)/.test(name);
    return isOtherMethod
      ? unsupported(`${name} of a version is not supported`)
      : fail(`a version has no ${quote(name)} that takes these arguments`);
  });
}

/** Reading a version takes about a step for each character. */
export const VERSIONS: Functions = withEffort((args) => formatAll(args).length, {
  semver: onText(versionValue),
  semverCompare: takes(['string', 'string'], satisfies),
});
