import { forbidden } from '../../json/remark.js';
import { selectorVerdicts } from '../../kube/selectors.js';
import { placed, type Webhooks } from '../admission.js';
import type { MachineDrainRule } from './v1beta2.js';

export const machineDrainRule: Webhooks<MachineDrainRule> = {
  *validate({ object: { spec } }) {
    const { behavior, order } = spec?.drain ?? {};
    if (order !== undefined && (behavior === 'Skip' || behavior === 'WaitCompleted')) {
      yield forbidden(['spec', 'drain', 'order'], `is only for the behavior Drain, and not for ${behavior}`);
    }
    for (const [selectors, at] of [
      ...placed(spec?.machines, 'spec', 'machines'),
      ...placed(spec?.pods, 'spec', 'pods'),
    ]) {
      for (const [field, selector] of Object.entries(selectors)) yield* selectorVerdicts(selector, [...at, field]);
    }
  },
};
