import { groupBy } from '../meta/group-by.js';
import { kindOf, metadataOf, nameOf } from '../meta/object.js';
import { fieldsOf } from '../meta/read.js';
import { compareText, counted, nameList } from '../meta/text.js';
import { millisOf } from '../meta/time.js';
import { bulletEntry } from './entry.js';
import { RANKS, type Ranked, worstRank } from './rank.js';

/** One object's condition. */
export interface Report extends Ranked {
  source: unknown;
  /** Stands in for the source's own kind, which the items of a list often lack. */
  kind?: string;
}

/** The objects of one kind that give one message. */
interface Group {
  message: string;
  members: Report[];
  /** These two are taken across all kinds. */
  rankIndex: number;
  isControlPlane: boolean;
  tieBreak?: string;
}

const MAX_ENTRIES = 3;
const LEFT_OUT: readonly string[] = ['with other issues', 'with status unknown', 'with additional info'];

function kindOfReport({ kind, source }: Report): string {
  return kind ?? kindOf(source);
}

function isControlPlane(report: Report): boolean {
  const labels = fieldsOf(metadataOf(report.source).labels);
  return 'cluster.x-k8s.io/control-plane' in labels && kindOfReport(report) === 'Machine';
}

/** Reading times is slow, so it waits until two groups tie on everything else. */
function tieBreakOf(group: Group): string {
  group.tieBreak ??= group.members
    .map(({ source, condition, rank }) => ({
      name: nameOf(source),
      rankIndex: RANKS.indexOf(rank),
      since: millisOf(condition.lastTransitionTime) ?? Number.MIN_SAFE_INTEGER,
    }))
    .sort((a, b) => a.rankIndex - b.rankIndex || a.since - b.since || compareText(a.name, b.name))
    .map(({ name }) => name)
    .join();
  return group.tieBreak;
}

function compareGroups(a: Group, b: Group): number {
  return (
    Number(b.isControlPlane) - Number(a.isControlPlane) ||
    a.rankIndex - b.rankIndex ||
    b.members.length - a.members.length ||
    compareText(tieBreakOf(a), tieBreakOf(b)) ||
    compareText(a.message, b.message)
  );
}

function groupsByKind(reports: readonly Report[]): [kind: string, groups: Group[]][] {
  const groups = [...groupBy(reports, ({ condition }) => condition.message)].flatMap(([message, all]) => {
    const rankIndex = RANKS.indexOf(worstRank(all));
    const weight = { rankIndex, isControlPlane: all.some(isControlPlane) };
    return [...groupBy(all, kindOfReport)].map(([kind, members]) => ({ kind, message, members, ...weight }));
  });
  return [...groupBy(groups, ({ kind }) => kind)].sort(([a], [b]) => compareText(a, b));
}

function entryOf(kind: string, { members, message }: Group): string {
  const sortedNames = (reports: Report[]): string[] => reports.map(({ source }) => nameOf(source)).sort();
  const first = sortedNames(members.filter(isControlPlane));
  const others = sortedNames(members.filter((member) => !isControlPlane(member)));
  return bulletEntry(nameList(kind, first.concat(others)), message);
}

export function aggregateMessage(reports: readonly Report[]): string {
  const lines: string[] = [];
  let room = MAX_ENTRIES;
  for (const [kind, groups] of groupsByKind(reports)) {
    const shown = groups.sort(compareGroups).splice(0, room);
    room -= shown.length;
    lines.push(...shown.map((group) => entryOf(kind, group)));
    LEFT_OUT.forEach((phrase, rankIndex) => {
      const count = groups.reduce((sum, group) => sum + (group.rankIndex === rankIndex ? group.members.length : 0), 0);
      if (count) lines.push(`And ${counted(count, kind)} ${phrase}`);
    });
  }
  return lines.join('\n');
}
