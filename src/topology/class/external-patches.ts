import { invalid, unchecked, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import type { ClassPatch } from '../../kinds/cluster-class/v1beta2.js';

/** What the controller would ask a runtime extension. */
export function* externalPatchVerdicts(patches: readonly ClassPatch[]): Generator<Verdict> {
  for (const [index, { external }] of patches.entries()) {
    if (!external) continue;
    const at = ['spec', 'patches', index, 'external'];
    const { generatePatchesExtension: generator, validateTopologyExtension: validator } = external;
    if (generator) yield unchecked(at, `the extension ${quote(generator)} may change any template`);
    else yield invalid(at, 'the controller stops at an external patch that has no extension to generate patches');
    if (validator) yield unchecked(at, `the extension ${quote(validator)} may refuse the result`);
  }
}
