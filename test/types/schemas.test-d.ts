import type { ObjectOf, v1beta1, v1beta2 } from 'cluster-api-ts';
import { expectTypeOf } from 'vitest';
import * as z from 'zod';
import { object } from '../../src/kube/schemas/builders.js';

// Every schema is built by `object<Interface>(shape)`, so these show that none can differ from its interface.
interface Disk {
  name: string;
  size?: number;
}
const [name, size] = [z.string(), z.number().optional()];
object<Disk>({ name, size });
// @ts-expect-error A field of the interface has no schema, though it is optional.
object<Disk>({ name });
// @ts-expect-error A field of the schema is not in the interface.
object<Disk>({ name, size, label: name });
// @ts-expect-error A field has another type.
object<Disk>({ name: z.number(), size });
// @ts-expect-error The schema lets a required field be absent.
object<Disk>({ name: name.optional(), size });
// @ts-expect-error The schema demands an optional field.
object<Disk>({ name, size: z.number() });

expectTypeOf<ObjectOf<'MachinePool'>>().toEqualTypeOf<v1beta1.MachinePool | v1beta2.MachinePool>();
expectTypeOf<ObjectOf<'Machine'>>().toEqualTypeOf<v1beta1.Machine | v1beta2.Machine>();
expectTypeOf<ObjectOf<'DockerMachine'>>().toEqualTypeOf<v1beta1.DockerMachine | v1beta2.DockerMachine>();
expectTypeOf<ObjectOf<'DockerMachinePool'>>().toEqualTypeOf<v1beta1.DockerMachinePool | v1beta2.DockerMachinePool>();
expectTypeOf<ObjectOf<'DockerMachineTemplate'>>().toEqualTypeOf<
  v1beta1.DockerMachineTemplate | v1beta2.DockerMachineTemplate
>();
expectTypeOf<ObjectOf<'DockerMachinePoolTemplate'>>().toEqualTypeOf<
  v1beta1.DockerMachinePoolTemplate | v1beta2.DockerMachinePoolTemplate
>();
expectTypeOf<z.infer<typeof v1beta2.MachinePoolListSchema>>().toEqualTypeOf<v1beta2.MachinePoolList>();
