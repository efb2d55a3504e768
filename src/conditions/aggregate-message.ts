import { groupBy } from '../json/group-by.js';
import { fieldsOf } from '../json/read.js';
import { compareText, counted, nameList } from '../json/text.js';
import { millisOf } from '../json/time.js';
import { metadataOf, nameOf } from '../kube/object.js';
import { bulletEntry } from './entry.js';
import { RANKS, type Ranked, worstRank } from './rank.js';

/** One object's condition. */
export interface Report extends Ranked {
  source: unknown;
  kind: string;
  /** Its transition time, once that has been read. */
  since?: number;
}

/** The objects of one kind that give one message. */
interface Group {
  kind: string;
  message: string;
  members: Report[];
  /** The index in RANKS of the worst rank among the objects with this message, whatever their kind. */
  rank: number;
  /** Whether any object with this message is a control plane Machine. */
  isControlPlane: boolean;
  tieBreak?: string;
}

const MAX_ENTRIES = 3;
/** How to speak of the objects that are not shown, in the order of RANKS. */
const LEFT_OUT: readonly string[] = ['other issues', 'status unknown', 'additional info'];

function isControlPlane({ kind, source }: Report): boolean {
  return kind === 'Machine' && 'cluster.x-k8s.io/control-plane' in fieldsOf(metadataOf(source).labels);
}

function namesOf(reports: readonly Report[]): string[] {
  return reports.map(({ source }) => nameOf(source));
}

function compareNames(a: Report, b: Report): number {
  return compareText(nameOf(a.source), nameOf(b.source));
}

/** Worst first, then oldest, then by name. Two reports with no time subtract to NaN, which counts as a tie. */
function compareMembers(a: Report, b: Report): number {
  return RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) || sinceOf(a) - sinceOf(b) || compareNames(a, b);
}

function sinceOf(report: Report): number {
  report.since ??= millisOf(report.condition.lastTransitionTime) ?? -Infinity;
  return report.since;
}

/** Reading times is slow, so it waits until two groups tie on everything else. */
function tieBreakOf(group: Group): string {
  group.tieBreak ??= namesOf(group.members.sort(compareMembers)).join();
  return group.tieBreak;
}

function compareGroups(a: Group, b: Group): number {
  return (
    compareText(a.kind, b.kind) ||
    Number(b.isControlPlane) - Number(a.isControlPlane) ||
    a.rank - b.rank ||
    b.members.length - a.members.length ||
    compareText(tieBreakOf(a), tieBreakOf(b)) ||
    compareText(a.message, b.message)
  );
}

function groupsOf(reports: readonly Report[]): Group[] {
  return [...groupBy(reports, ({ condition }) => condition.message)].flatMap(([message, all]) => {
    const weight = { rank: RANKS.indexOf(worstRank(all)), isControlPlane: all.some(isControlPlane) };
    return [...groupBy(all, ({ kind }) => kind)].map(([kind, members]) => ({ kind, message, members, ...weight }));
  });
}

function entryOf({ kind, members, message }: Group): string {
  members.sort((a, b) => Number(isControlPlane(b)) - Number(isControlPlane(a)) || compareNames(a, b));
  return bulletEntry(nameList(kind, namesOf(members)), message);
}

export function aggregateMessage(reports: readonly Report[]): string {
  const lines: string[] = [];
  let room = MAX_ENTRIES;
  for (const [kind, groups] of groupBy(groupsOf(reports).sort(compareGroups), ({ kind }) => kind)) {
    const shown = groups.splice(0, room);
    room -= shown.length;
    lines.push(...shown.map(entryOf));
    LEFT_OUT.forEach((phrase, rank) => {
      const { length } = groups.flatMap((group) => (group.rank === rank ? group.members : []));
      if (length) lines.push(`And ${counted(length, kind)} with ${phrase}`);
    });
  }
  return lines.join('\n');
}
