// Collects the findings of many files. One that would be repeated for each object of a fleet is given once, with a count.
import type { Path } from '../../json/path.js';
import { counted } from '../../json/text.js';
import { findingAt, inLineOrder } from '../read/findings.js';
import type { CheckedManifest, ManifestFile, ManifestFinding, ManifestFindingLevel } from '../types.js';
import type { Item } from './inventory.js';

/** A finding that has not been given its line yet. */
export interface Fault {
  level: ManifestFindingLevel;
  at: Path;
  message: string;
  /** Faults with the same topic are one finding, wherever they are. */
  topic?: string | undefined;
  /** What is counted for a topic, if not the object that the fault is in. */
  about?: Item;
}

export interface Findings {
  addToFile(file: ManifestFile, findings: readonly ManifestFinding[]): void;
  add(item: Item, fault: Fault): void;
  hasError(item: Item): boolean;
  byFile(): CheckedManifest[];
}

export function errorAt(at: Path, message: string): Fault {
  return { level: 'error', at, message };
}

export function noteAt(at: Path, message: string): Fault {
  return { level: 'note', at, message };
}

/** A note on what could not be checked, which reads the same for many objects. */
export function sharedNoteAt(at: Path, message: string): Fault {
  return { ...noteAt(at, message), topic: message };
}

export function collectFindings(files: readonly ManifestFile[]): Findings {
  const lists = new Map(files.map((file): [ManifestFile, Map<string, ManifestFinding>] => [file, new Map()]));
  const topics = new Map<string, { first: ManifestFinding; items: Set<Item> }>();
  const faulty = new Set<Item>();
  const put = (file: ManifestFile, finding: ManifestFinding): void => {
    const [list, key] = [lists.get(file), JSON.stringify(finding)];
    if (!list?.has(key)) list?.set(key, finding);
  };
  return {
    addToFile(file, findings) {
      for (const finding of findings) put(file, finding);
    },
    hasError: (item) => faulty.has(item),
    add(item, { level, at, message, topic, about = item }) {
      if (level === 'error') faulty.add(item);
      const earlier = topic === undefined ? undefined : topics.get(topic);
      if (earlier) {
        earlier.items.add(about);
        return;
      }
      const finding = findingAt(level, item.place, at, message);
      if (topic !== undefined) topics.set(topic, { first: finding, items: new Set([about]) });
      put(item.file, finding);
    },
    byFile() {
      const repeats = new Map(Array.from(topics.values(), ({ first, items }) => [first, items.size - 1]));
      const withCount = (finding: ManifestFinding): ManifestFinding => {
        const more = repeats.get(finding);
        return more
          ? { ...finding, message: `${finding.message} (likewise for ${counted(more, 'more object')})` }
          : finding;
      };
      return Array.from(lists, ([{ path }, list]) => ({
        path,
        findings: inLineOrder([...list.values()].map(withCount)),
      }));
    },
  };
}
