import { type Examination, examine } from '../../admission/examine.js';
import type { Verdict } from '../../json/remark.js';

function isUnknownField({ type, code }: Verdict): boolean {
  return type === 'warning' && code === 'Forbidden';
}

/** Admits as server-side apply does, which refuses an unknown field where a plain write would drop it with a warning. */
export function examineStrictly(given: unknown): Examination {
  const { object, verdicts } = examine(given);
  const unknown = verdicts.filter(isUnknownField).map((verdict): Verdict => ({ ...verdict, type: 'issue' }));
  return { object, verdicts: [...unknown, ...verdicts.filter((verdict) => !isUnknownField(verdict))] };
}
