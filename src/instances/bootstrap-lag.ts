import { countOf } from '../json/read.js';
import { asBootstrapConfig } from './read.js';

/**
 * Whether the config has an edit that its controller has not seen, so that its Secret is still the old one. A controller
 * that reports no `observedGeneration` is never waited for.
 */
export function isConfigLagging(bootstrapConfig: unknown): boolean {
  const { metadata, status } = asBootstrapConfig(bootstrapConfig);
  const observed = countOf(status?.observedGeneration);
  return observed !== undefined && observed < (countOf(metadata?.generation) ?? 0);
}
