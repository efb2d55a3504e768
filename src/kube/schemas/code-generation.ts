// zod is fastest when it generates code with `new Function`. A Content-Security-Policy reports each attempt as a
// violation, even one that is caught, so whether it is allowed has to be known without trying.
import * as z from 'zod';
import { $constructor, $ZodObject } from 'zod/v4/core';

declare const process: { versions?: { node?: string } } | undefined;
declare const SecurityPolicyViolationEvent: unknown;

const ZOD_OBJECT: $constructor<z.ZodObject> = z.ZodObject;

/** True on a server runtime, unless the program has turned zod's `jitless` on. Electron's pages are Node with a policy. */
export function mayGenerateCode(): boolean {
  const isServer = typeof process !== 'undefined' && process.versions?.node !== undefined;
  return isServer && typeof SecurityPolicyViolationEvent === 'undefined' && !z.config().jitless;
}

/**
 * Sets up zod's object, less the trait that tries `new Function` as soon as a schema is built. zod skips a trait that
 * an instance has already, and copies such as `refine` makes keep their constructor.
 */
function initWithoutJit(instance: z.ZodObject, definition: z.ZodObject['def']): void {
  $ZodObject.init(instance, definition);
  instance._zod.traits.add('$ZodObjectJIT');
  ZOD_OBJECT.init(instance, definition);
}

const InterpretedObject = /* @__PURE__ */ $constructor<z.ZodObject>('InterpretedObject', initWithoutJit);

/** `z.object`, which generates no code where a policy could forbid it. */
export function zodObject<S extends z.ZodRawShape>(shape: S): z.ZodObject<S> {
  // A constructor cannot be generic in its shape; zod's own `object` makes the same cast.
  return (mayGenerateCode() ? z.object(shape) : new InterpretedObject({ type: 'object', shape })) as z.ZodObject<S>;
}
