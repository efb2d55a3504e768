import { compareText } from '../json/text.js';
import { MAX_VERSION } from './limits.js';

interface SemanticVersion {
  /** Major, minor and patch, as far as they are given. */
  numbers: string[];
  prerelease: string[];
  build: string[];
}

const TOLERANT = /^v?(\d+(?:\.\d+){0,2})(?:-([\dA-Za-z.-]+))?(?:\+([\dA-Za-z.-]+))?$/;
const DIGITS = /^\d+$/;

function parseVersion(text: string): SemanticVersion | undefined {
  const [, numbers, prerelease, build] = (text.length <= MAX_VERSION && TOLERANT.exec(text)) || [];
  if (!numbers) return undefined;
  return { numbers: numbers.split('.'), prerelease: prerelease?.split('.') ?? [], build: build?.split('.') ?? [] };
}

/** Whether this is `v` and a version that semver.org allows. */
export function isStrictVersion(text: string): boolean {
  const version = parseVersion(text);
  if (!text.startsWith('v') || version?.numbers.length !== 3 || version.build.includes('')) return false;
  return [...version.numbers, ...version.prerelease].every((part) => part !== '' && !/^0\d+$/.test(part));
}

/** Numbers come by value, and before words. */
function compareParts(a: string, b: string): number {
  const [isNumberA, isNumberB] = [DIGITS.test(a), DIGITS.test(b)];
  if (isNumberA && isNumberB) return Math.sign(Number(BigInt(a) - BigInt(b)));
  return Number(isNumberB) - Number(isNumberA) || compareText(a, b);
}

function compareLists(a: readonly string[], b: readonly string[]): number {
  const orders = a.slice(0, b.length).map((part, index) => compareParts(part, b[index] ?? ''));
  return orders.find(Boolean) ?? a.length - b.length;
}

function compareSemantic(a: SemanticVersion, b: SemanticVersion): number {
  const padded = ({ numbers }: SemanticVersion): string[] => [...numbers, '0', '0'].slice(0, 3);
  return (
    compareLists(padded(a), padded(b)) ||
    Number(a.prerelease.length === 0) - Number(b.prerelease.length === 0) ||
    compareLists(a.prerelease, b.prerelease) ||
    compareLists(a.build, b.build)
  );
}

/** In semantic order, with unparsable versions last. */
export function sortVersions(versions: Iterable<string>): string[] {
  return Array.from(versions, (text) => ({ text, parsed: parseVersion(text) }))
    .sort((a, b) => {
      const order = a.parsed && b.parsed ? compareSemantic(a.parsed, b.parsed) : Number(!a.parsed) - Number(!b.parsed);
      return order || compareText(a.text, b.text);
    })
    .map(({ text }) => text);
}

/** Whether both versions are complete, and differ in more than a suffix such as `-eks-a737599`. */
export function isOtherRelease(running: string, wanted: string, allowsLaterPatch: boolean): boolean {
  const [ours, theirs] = [parseVersion(running)?.numbers, parseVersion(wanted)?.numbers];
  if (ours?.length !== 3 || theirs?.length !== 3) return false;
  if (compareLists(ours.slice(0, 2), theirs.slice(0, 2)) !== 0) return true;
  const order = compareLists(ours, theirs);
  return allowsLaterPatch ? order < 0 : order !== 0;
}
