// Regular expressions. re2js finds the matches; which of them count, and what `$1` means, is as in Go.
import type { RE2JS } from 're2js';
import { quote } from '../../json/text.js';
import { fail } from '../fault.js';
import { allowText, limitFault } from '../limits.js';
import { compilePattern } from '../pattern.js';
import { format } from '../run/format.js';
import { type Functions, prefixed, type TemplateFunction, takes, withEffort } from '../run/functions.js';
import { holding, nilIfEmpty, type Value } from '../run/values.js';
import { onText } from './strings.js';

const MAX_PATTERN_LENGTH: number = 10_000;
/** A search does, at worst, one unit of work for each instruction of the pattern and each character of the text. */
const WORK_PER_STEP: number = 100;
/** Of all the searches of one call, each of which may read to the end. Most stop far sooner. */
const MAX_WORK: number = 500_000_000;

interface Match {
  start: number;
  end: number;
  /** The whole match, then its groups. */
  groups: string[];
}

function compile(source: string): RE2JS | undefined {
  if (source.length > MAX_PATTERN_LENGTH) limitFault(`the pattern is longer than ${MAX_PATTERN_LENGTH} characters`);
  return compilePattern(source);
}

function mustCompile(source: string): RE2JS {
  return compile(source) ?? fail(`${quote(source)} is not a regular expression`);
}

/** Compiling the pattern, and one search. */
function effortOf([source, text]: readonly Value[]): number {
  return (compile(format(source))?.programSize() ?? 1) * (1 + format(text).length / WORK_PER_STEP);
}

/** The first `limit` matches, or all if that is negative. An empty match right after another does not count. */
function matchesIn(text: string, pattern: RE2JS, limit = -1): Match[] {
  const matcher = pattern.matcher(text);
  const matches: Match[] = [];
  let work = 0;
  for (let from = 0; from <= text.length && matches.length !== limit && matcher.find(from); ) {
    work += pattern.programSize() * (text.length - from);
    if (work > MAX_WORK) limitFault('the search would take too long');
    const [start, end] = [matcher.start(), matcher.end()];
    const groups = Array.from({ length: pattern.groupCount() + 1 }, (_, index) => matcher.group(index) ?? '');
    if (end > start || matches.at(-1)?.end !== end) matches.push({ start, end, groups });
    from = end > start ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
  }
  return matches;
}

/** A name is read as far as it goes, so `$1x` names the group `1x`, which is empty. */
function expand(replacement: string, { groups }: Match, pattern: RE2JS): string {
  const named = new Map(Object.entries(pattern.namedGroups()));
  return replacement.replace(
    /\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu,
    (_, braced?: string, bare?: string) => {
      const name = braced ?? bare;
      if (name === undefined) return '$';
      const group = groups[/^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : (named.get(name) ?? -1)] ?? '';
      allowText(group.length * replacement.length);
      return group;
    },
  );
}

function replacing(replace: typeof expand): TemplateFunction {
  return takes(['string', 'string', 'string'], (source, text, replacement) => {
    const pattern = mustCompile(source);
    let result = '';
    let from = 0;
    for (const match of matchesIn(text, pattern)) {
      result += text.slice(from, match.start) + replace(replacement, match, pattern);
      allowText(result.length);
      from = match.end;
    }
    return result + text.slice(from);
  });
}

function findAll(source: string, text: string, limit: number): Value[] {
  const found = matchesIn(text, mustCompile(source), limit).map(({ groups }) => groups[0]);
  return nilIfEmpty(holding('string', found));
}

function split(source: string, text: string, limit: number): Value[] {
  const matches = matchesIn(text, mustCompile(source), limit);
  if (limit === 0) return nilIfEmpty(holding('string', []));
  const cuts = matches.filter(({ end }) => end > 0).slice(0, limit > 0 ? limit - 1 : undefined);
  const parts = cuts.map(({ start }, index) => text.slice(cuts[index - 1]?.end ?? 0, start));
  const hasRest = text === '' ? source !== '' : cuts.at(-1)?.start !== text.length;
  return holding('string', hasRest ? [...parts, text.slice(cuts.at(-1)?.end ?? 0)] : parts);
}

const WITH_TWINS: Functions = {
  regexFind: takes(['string', 'string'], (source, text) => findAll(source, text, 1)[0] ?? ''),
  regexFindAll: takes(['string', 'string', 'int'], findAll),
  regexReplaceAll: replacing(expand),
  regexReplaceAllLiteral: replacing((replacement) => replacement),
  regexSplit: takes(['string', 'string', 'int'], split),
};

const SEARCHES: Functions = {
  ...WITH_TWINS,
  ...prefixed('must', WITH_TWINS),
  regexMatch: takes(['string', 'string'], (source, text) => compile(source)?.matcher(text).find() ?? false),
  mustRegexMatch: takes(['string', 'string'], (source, text) => mustCompile(source).matcher(text).find()),
};

export const PATTERNS: Functions = {
  ...withEffort(effortOf, SEARCHES),
  regexQuoteMeta: onText((text) => text.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&')),
};
