const CODES = { BadRequest: 400, NotFound: 404, AlreadyExists: 409, Conflict: 409, Invalid: 422 } as const;

/** Why the API server would refuse a write, as in its `Status`. */
export interface Refusal {
  /** The HTTP status. */
  code: 400 | 404 | 409 | 422;
  /** The cause in one word. */
  reason: 'BadRequest' | 'NotFound' | 'AlreadyExists' | 'Conflict' | 'Invalid';
  /** The cause in a sentence, with the object's kind and name. */
  message: string;
}

export function refusal(reason: Refusal['reason'], about: { kind: string; name: string }, why: string): Refusal {
  return { code: CODES[reason], reason, message: `${about.kind} ${about.name} ${why}` };
}

export function isRefusal(outcome: object): outcome is Refusal {
  return 'reason' in outcome;
}
