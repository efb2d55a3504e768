import type { Path } from '../json/path.js';
import type { Verdict } from '../json/remark.js';
import { placed, type Webhooks } from '../kinds/admission.js';
import type { ClusterClass } from '../kinds/cluster-class/v1beta2.js';
import { parseWithSprig } from '../templates/sprig/parse-with-sprig.js';
import { templateVerdict } from './naming.js';

function syntaxVerdicts(template: string | undefined, at: Path): Verdict[] {
  const parsed = template ? parseWithSprig(template) : undefined;
  return !parsed || parsed.ok ? [] : [templateVerdict(parsed.error, at)];
}

/** The webhook only parses the templates of a class's patches. They first run for a Cluster. */
export const patchTemplates: Webhooks<ClusterClass> = {
  *validate({ object }) {
    for (const [{ enabledIf, definitions }, patchAt] of placed(object.spec?.patches, 'spec', 'patches')) {
      yield* syntaxVerdicts(enabledIf, [...patchAt, 'enabledIf']);
      for (const [{ jsonPatches }, definitionAt] of placed(definitions, ...patchAt, 'definitions')) {
        for (const [{ op, valueFrom }, at] of placed(jsonPatches, ...definitionAt, 'jsonPatches')) {
          if (op !== 'remove') yield* syntaxVerdicts(valueFrom?.template, [...at, 'valueFrom', 'template']);
        }
      }
    }
  },
};
