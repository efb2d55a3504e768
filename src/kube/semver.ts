import { compareText } from '../json/text.js';
import { MAX_VERSION } from './limits.js';

export interface SemanticVersion {
  /** Major, minor and patch, as far as they are given. */
  numbers: string[];
  prerelease: string[];
  build: string[];
}

const TOLERANT = /^v?(\d+(?:\.\d+){0,2})(?:-([\dA-Za-z.-]+))?(?:\+([\dA-Za-z.-]+))?$/;
const CANDIDATE = /^(alpha|beta|rc)(?![a-z])/;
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

/** A version as Cluster API's webhooks read one: `v`, the minor and the patch are optional. It has all three numbers. */
export function readVersion(text: string): SemanticVersion | undefined {
  const version = parseVersion(text.trim());
  if (!version) return undefined;
  const { numbers, prerelease, build } = version;
  const suffixes = [...prerelease, ...build];
  if (suffixes.includes('') || prerelease.some((part) => /^0\d+$/.test(part))) return undefined;
  if (numbers.length < 3 && suffixes.length > 0) return undefined;
  return {
    numbers: [...numbers, '0', '0'].slice(0, 3).map((part) => part.replace(/^0+(?=\d)/, '')),
    prerelease,
    build,
  };
}

/** Orders by major, minor and patch alone. */
export function compareReleases(a: SemanticVersion, b: SemanticVersion): number {
  return compareLists(a.numbers, b.numbers);
}

/** Whether an upgrade would go past the next minor version. */
export function skipsMinor(from: SemanticVersion, to: SemanticVersion): boolean {
  const [major = '0', minor = '0'] = from.numbers;
  return compareLists(to.numbers, [major, String(BigInt(minor) + 2n), '0']) >= 0;
}

/** Whether `a` comes after `b`. Builds that differ in a word have no order, so each counts as after the other. */
export function isLaterVersion(a: SemanticVersion, b: SemanticVersion): boolean {
  const order = compareSemantic({ ...a, build: [] }, { ...b, build: [] });
  if (order !== 0) return order > 0;
  const index = a.build.findIndex((part, place) => compareParts(part, b.build[place] ?? part) !== 0);
  const differInWord = index >= 0 && [a, b].every(({ build }) => !DIGITS.test(build[index] ?? ''));
  return differInWord || compareLists(a.build, b.build) > 0;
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

function isCandidate({ prerelease }: SemanticVersion): boolean {
  return CANDIDATE.test(prerelease[0] ?? '');
}

/** k0s' kubelet reports `+k0s` for the release `+k0s.0`, so a build that begins the other one is the same build. */
function isOtherBuild(a: SemanticVersion, b: SemanticVersion): boolean {
  return a.build.slice(0, b.build.length).some((part, index) => part !== b.build[index]);
}

/**
 * Whether an instance that runs one version must be replaced to get another. A vendor's suffix such as `-gke.100` does
 * not count, and a version that is incomplete or unparsable is never judged. `isManaged` says that a cloud runs the pool.
 */
export function isOtherRelease(runningText: string, wantedText: string, isManaged: boolean): boolean {
  const running = parseVersion(runningText);
  const wanted = parseVersion(wantedText);
  if (running?.numbers.length !== 3 || wanted?.numbers.length !== 3) return false;

  const isSameMinor = compareLists(running.numbers.slice(0, 2), wanted.numbers.slice(0, 2)) === 0;
  // EKS picks the patch itself.
  if (runningText.includes('-eks-') && isSameMinor) return false;

  const order = compareLists(running.numbers, wanted.numbers);
  // A cloud that has upgraded its pool will not go back.
  if (order !== 0) return order < 0 || !isManaged;

  if (isCandidate(running)) {
    const candidateOrder = isCandidate(wanted) ? compareLists(running.prerelease, wanted.prerelease) : -1;
    if (candidateOrder !== 0) return candidateOrder < 0 || !isManaged;
  }
  return !isManaged && isOtherBuild(running, wanted);
}
