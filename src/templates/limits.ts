// Set by us, to bound the work that one template can cause. Go has no such limits, or far higher ones.
import { Fault } from './fault.js';

export const MAX_TEMPLATE_LENGTH: number = 4_000_000;
/** Of blocks, of parentheses, and of the lists and maps in a value. */
export const MAX_NESTING: number = 100;
/** Of blocks, parentheses and calls of templates together, while a template runs. */
export const MAX_RUN_DEPTH: number = 500;
/** A step is a node that is run, an item that a function is given, or `CHARACTERS_PER_STEP` of its text. */
export const MAX_STEPS: number = 100_000;
export const CHARACTERS_PER_STEP: number = 16;
/** Of the output, and of each string on the way. */
const MAX_TEXT_LENGTH: number = 1_000_000;
const MAX_ITEMS: number = 20_000;

export function limitFault(message: string, offset?: number): never {
  throw new Fault('limit', message, offset);
}

/** Called before a string is built, by whatever can make one far longer than its arguments. */
export function allowText(length: number): void {
  if (length > MAX_TEXT_LENGTH) limitFault(`the text would be longer than ${MAX_TEXT_LENGTH} characters`);
}

export function allowItems(count: number): void {
  if (count > MAX_ITEMS) limitFault(`the list would have more than ${MAX_ITEMS} items`);
}
