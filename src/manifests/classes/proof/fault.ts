import type { Difference } from '../../../changes/differences.js';
import { isZero } from '../../../changes/zeros.js';
import type { Path } from '../../../json/path.js';
import type { Note } from '../../objects/change.js';
import { Obstacle } from '../../objects/obstacle.js';

/** A way in which a migrated class may not make what the old one made. */
export interface Fault {
  /** A cluster would refuse the new object, or get another one, or rendering cannot tell. */
  effect: 'stalls' | 'differs' | 'unproven';
  /** The operation that is behind it, or else the reference to the template. */
  at: Path;
  message: string;
  /** With its path in the rendered template. */
  difference?: Difference | undefined;
}

const ROLLS = 'which can replace Machines';
const FOR_EMPTY_VALUE =
  'Forbid an empty value in the schema of the variable, or give this operation a patch of its own and take the field out of the template. Then migrate again';

/** Whether the new object has a zero or empty value where conversion left nothing. */
export function isLeftOverZero(difference: Difference): boolean {
  return difference.before === undefined && isZero(difference.after);
}

/** The gravest fault, as the reason why the kind stays. */
export function obstacleFrom(faults: readonly Fault[], allowRollout: boolean): Obstacle | undefined {
  const [stall, gap, change] = ['stalls', 'unproven', 'differs'].map((one) =>
    faults.find(({ effect }) => effect === one),
  );
  if (gap) return new Obstacle(gap.at, gap.message);
  if (stall) {
    const remedy = stall.difference && isLeftOverZero(stall.difference) ? FOR_EMPTY_VALUE : 'Rewrite this by hand';
    return new Obstacle(stall.at, `the topology would stall: ${stall.message}. ${remedy}`);
  }
  if (!change || allowRollout) return undefined;
  return new Obstacle(
    change.at,
    `${change.message}, ${ROLLS}; rewrite this by hand, or accept it with --allow-rollout`,
  );
}

/** For differences that the user has accepted: the first that each operation makes. */
export function rolloutNotes(faults: readonly Fault[]): Note[] {
  const firsts = new Map(faults.toReversed().map((fault) => [fault.at.join('/'), fault]));
  return Array.from(firsts.values(), ({ at, message }) => ({ path: at, message: `${message}, ${ROLLS}` }));
}
