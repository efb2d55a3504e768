// `z.object` tries `new Function` as soon as it is built. A Content-Security-Policy reports each such attempt as a
// violation, even one that is caught. `parse` does not need generated code, so our object schemas never ask for it.
import * as z from 'zod';
import { $constructor, $ZodObject } from 'zod/v4/core';

const ZOD_OBJECT: $constructor<z.ZodObject> = z.ZodObject;

/** zod skips a trait that an instance has already, and copies such as `refine` makes keep their constructor. */
function initWithoutJit(instance: z.ZodObject, definition: z.ZodObject['def']): void {
  $ZodObject.init(instance, definition);
  instance._zod.traits.add('$ZodObjectJIT');
  ZOD_OBJECT.init(instance, definition);
}

const InterpretedObject = /* @__PURE__ */ $constructor<z.ZodObject>('InterpretedObject', initWithoutJit);

/** `z.object`, less the code generation. zod's global `jitless` would do the same, but to the user's schemas too. */
export function interpretedObject<S extends z.ZodRawShape>(shape: S): z.ZodObject<S> {
  // A constructor cannot be generic in its shape; zod's own `object` makes the same cast.
  return new InterpretedObject({ type: 'object', shape }) as z.ZodObject<S>;
}
