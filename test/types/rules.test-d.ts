import type * as Old from '../../src/kinds/machine-deployment/v1beta1.js';
import type * as New from '../../src/kinds/machine-deployment/v1beta2.js';
import { conversion } from '../../src/rules/conversion.js';
import { drop, move, omitEmpty } from '../../src/rules/fields.js';
import { at, each } from '../../src/rules/scopes.js';
import { status } from '../../src/rules/status.js';

conversion<Old.MachineDeployment, New.MachineDeployment>([
  move('spec.minReadySeconds', 'spec.template.spec.minReadySeconds'),
  at('spec', [each('template.spec.taints', [omitEmpty('value')]), drop('revisionHistoryLimit')]),
  // @ts-expect-error A misspelt source.
  move('spec.minReadySecond', 'spec.template.spec.minReadySeconds'),
  // @ts-expect-error The versions are swapped.
  move('spec.rollout.after', 'spec.rolloutAfter'),
  // @ts-expect-error A misspelt field inside a scope.
  at('spec', [drop('revisionHistoryLimit'), drop('progressDeadline')]),
  // @ts-expect-error No list.
  each('spec.template', [omitEmpty('metadata')]),
  // @ts-expect-error A counter that this kind lacks.
  status({ deprecated: ['fullyLabeledReplicas'] }),
]);
