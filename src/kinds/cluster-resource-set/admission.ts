import type { Path } from '../../json/path.js';
import { invalid, required } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { isEmptySelector, selectorVerdicts } from '../../kube/selectors.js';
import { set, type Webhooks } from '../admission.js';
import { changedFields } from '../admission-changes.js';
import { clusterChangeVerdicts } from '../machine/admission.js';
import type { ClusterResourceSet, ClusterResourceSetBinding } from './v1beta2.js';

const SELECTOR: Path = ['spec', 'clusterSelector'];
const STRATEGY: Path = ['spec', 'strategy'];

export const clusterResourceSet: Webhooks<ClusterResourceSet> = {
  defaults: ({ object: { spec } }) => (spec && !spec.strategy ? [set(STRATEGY, 'ApplyOnce')] : []),
  *validate({ object, old }) {
    const { clusterSelector, strategy = 'ApplyOnce' } = object.spec ?? {};
    yield* selectorVerdicts(clusterSelector, SELECTOR);
    if (isEmptySelector(clusterSelector)) yield required(SELECTOR, 'needs matchLabels or matchExpressions');
    if (!old) return;
    if (old.spec?.strategy && old.spec.strategy !== strategy) {
      yield invalid(STRATEGY, `cannot change from ${quote(old.spec.strategy)}, got ${quote(strategy)}`);
    }
    if (changedFields(old.spec?.clusterSelector, clusterSelector).length) yield invalid(SELECTOR, 'cannot change');
  },
};

export const clusterResourceSetBinding: Webhooks<ClusterResourceSetBinding> = {
  // A binding from before the field existed may still get it.
  validate: ({ object, old }) => (old?.spec?.clusterName ? clusterChangeVerdicts(object, old) : []),
};
