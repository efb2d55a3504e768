import * as z from 'zod';
import { openObject, text } from '../kube/schemas/builders.js';
import type { NodeCapacity } from './infra-objects.js';

/** What the cluster autoscaler reads to grow a group that has no Node to copy. */
export function capacityShape(): Record<keyof NodeCapacity, z.ZodType> {
  const architecture = z.enum(['amd64', 'arm64', 's390x', 'ppc64le']);
  return {
    // One number among the amounts, and the autoscaler would read none of them.
    capacity: z.record(z.string(), z.string()).optional(),
    nodeInfo: openObject({ architecture: architecture.optional(), operatingSystem: text(256).optional() }).optional(),
  };
}
