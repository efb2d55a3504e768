import { once } from '../json/once.js';
import { type Fields, fieldsOf } from '../json/read.js';
import {
  fitsConversionData,
  readConversionData,
  requireRoom,
  serializeConversionData,
  withConversionData,
} from '../kube/conversion-data.js';
import { prepareFinishes } from './finish.js';
import { restoreAll, saveAll } from './memory.js';
import { prepareMoves } from './rearrange.js';
import { type Context, type Kept, type Rule, type Rules, type Steps, stepsOf } from './rule.js';

/** One kind's way to v1beta2 and back. The caller sets `apiVersion`. */
export interface Conversion {
  steps: Steps;
  up(object: Fields, context: Context): Fields;
  down(object: Fields, context: Context): Fields;
}

/** A conversion for each kind of a table, or `undefined` for one that has a single version. */
export type Conversions<Table> = Readonly<Record<keyof Table, Conversion | undefined>>;

function conversionDataOf(object: Fields, kept: readonly Kept[]): string | undefined {
  const text = serializeConversionData(saveAll(object, kept, false));
  if (fitsConversionData(object, text)) return text;
  return requireRoom(object, serializeConversionData(saveAll(object, kept, true)));
}

/** Makes both directions from one list of rules. Each is prepared on its first use. */
export function conversion<Old, New>(rules: Rules<Old, New>): Conversion;
export function conversion(rules: readonly Rule[]): Conversion {
  const steps = stepsOf(rules);
  const { moves, kept, finishes } = steps;
  const upward = once(() => ({ move: prepareMoves(moves, 'up'), finish: prepareFinishes(finishes, 'up') }));
  const downward = once(() => ({ move: prepareMoves(moves, 'down'), finish: prepareFinishes(finishes, 'down') }));
  return {
    steps,
    up(object, context) {
      const { move, finish } = upward();
      const data = readConversionData(object);
      const moved = move(object, context);
      return withConversionData(fieldsOf(finish(data ? restoreAll(moved, kept, data) : moved)), undefined);
    },
    down(object, context) {
      const { move, finish } = downward();
      return withConversionData(fieldsOf(finish(move(object, context))), conversionDataOf(object, kept));
    },
  };
}
