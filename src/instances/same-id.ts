// Whether two provider IDs may name the same instance. Clouds are careless about letter case and space, and some list
// `i-123` where the Node has `aws:///zone/i-123`.
import { groupBy } from '../json/group-by.js';
import { once } from '../json/once.js';

/** An ID without its letter case, and the space around it. */
export function looseID(id: string): string {
  return id.trim().toLowerCase();
}

function hasScheme(id: string): boolean {
  return id.includes('://');
}

function lastStepOf(id: string): string {
  return looseID(id.slice(id.lastIndexOf('/') + 1));
}

/** Whether `short` has no scheme, and `full` is the same with one. */
function isShortFor(short: string, full: string): boolean {
  return !hasScheme(short) && hasScheme(full) && full.endsWith(short.startsWith('/') ? short : `/${short}`);
}

export function maySpellTheSame(one: string, other: string): boolean {
  const [a, b] = [looseID(one), looseID(other)];
  return a === b || isShortFor(a, b) || isShortFor(b, a);
}

/** A list of IDs, to hold others against. */
export interface IDList {
  /** The entries that are this ID, as it is or in another spelling. */
  spellingsOf(id: string): string[];
  /** Whether an entry could stand for this ID. Only an ID for which none could is known to be gone. */
  mayInclude(id: string): boolean;
}

/** Most plans ask nothing of the list, so it is indexed on the first question. */
export function idListOf(ids: Iterable<string>): IDList {
  const byLastStep = once(() => groupBy(ids, lastStepOf));
  const forms = once(() => new Set([...byLastStep().values()].flat().map(hasScheme)));
  const spellingsOf = (id: string): string[] =>
    (byLastStep().get(lastStepOf(id)) ?? []).filter((entry) => maySpellTheSame(entry, id));
  // An entry such as `vm-7` or `pending`, where Nodes have `aws:///zone/i-123`, could stand for any of them.
  return { spellingsOf, mayInclude: (id) => forms().has(!hasScheme(id)) || spellingsOf(id).length > 0 };
}
