// All that the library reads or changes below zod's public interface. zod may change any of it in a minor release, and
// test/kube/zod-internals.test.ts then names the function that needs mending.
import * as z from 'zod';
// Through `z.core`, a bundler would keep all of zod's translations.
import { $constructor, $ZodCheck, $ZodObject } from 'zod/v4/core';

type Schema = z.core.$ZodType;
export type Check = z.core.$ZodCheck<never>;

const ZOD_OBJECT: $constructor<z.ZodObject> = z.ZodObject;

/** zod skips a trait that an instance has already, and copies such as `refine` makes keep their constructor. */
function initWithoutJit(instance: z.ZodObject, definition: z.ZodObject['def']): void {
  $ZodObject.init(instance, definition);
  instance._zod.traits.add('$ZodObjectJIT');
  ZOD_OBJECT.init(instance, definition);
}

const InterpretedObject = /* @__PURE__ */ $constructor<z.ZodObject>('InterpretedObject', initWithoutJit);

/**
 * `z.object`, less its attempt at `new Function`, which a Content-Security-Policy reports even if it is caught. zod's
 * global `jitless` would do the same, but to the user's schemas too.
 */
export function interpretedObject<S extends z.ZodRawShape>(shape: S): z.ZodObject<S> {
  // A constructor cannot be generic in its shape; zod's own `object` makes the same cast.
  return new InterpretedObject({ type: 'object', shape }) as z.ZodObject<S>;
}

/** What a schema or a check was made from. */
export function definitionOf<Made extends { _zod: { def: unknown } }>(made: Made): Made['_zod']['def'] {
  return made._zod.def;
}

/** A format, such as `z.int()` or `z.email()`, is its own first check. */
export function checksOf(schema: Schema): Check[] {
  return [...(schema instanceof $ZodCheck ? [schema] : []), ...(schema._zod.def.checks ?? [])];
}

/** Runs checks without their schema, so the value must be of the type that they take. */
export function passesChecks(checks: readonly Check[], value: unknown): boolean {
  const payload = { value: value as never, issues: [] };
  for (const check of checks) {
    check._zod.check(payload);
    if (payload.issues.length) return false;
  }
  return true;
}

/** Whether an object may leave out a field that has this schema. */
export function mayBeLeftOut(schema: Schema): boolean {
  return schema._zod.optin !== undefined;
}

/** The expression that a template literal stands for. */
export function patternOf(schema: Schema): RegExp | undefined {
  return schema._zod.pattern;
}
