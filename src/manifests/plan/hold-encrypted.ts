import { isEqual } from '../../json/equal.js';
import { memoizeWeakly } from '../../json/memoize.js';
import { valueAt } from '../../json/path.js';
import { Obstacle } from '../objects/obstacle.js';
import { givenFileOf, type SourceFile } from '../read/repository.js';
import { type Plan, stepsOf } from '../steps/plan.js';

const MESSAGE =
  'SOPS encrypts this file, and its MAC covers every value, so it would no longer decrypt; decrypt it, migrate it, and encrypt it again';

const isEncrypted = memoizeWeakly(
  ({ text }: SourceFile): boolean => /\bmac["']?: *["']?ENC\[/.test(text) && /^\ufeff?sops:|"sops" *: *\{/m.test(text),
);

/** Holds back each step that would change a file of SOPS. That cause comes before any other. */
export function holdEncrypted(plan: Plan): void {
  for (const step of stepsOf(plan)) {
    const { object, at, change, obstacle } = step;
    if (!isEncrypted(givenFileOf(object.file))) continue;
    if (obstacle || (change && !isEqual(change.value, valueAt(object.value, at))))
      step.obstacle = new Obstacle(at, MESSAGE);
  }
}
