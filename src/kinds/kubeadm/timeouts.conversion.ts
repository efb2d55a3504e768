// v1beta1 has two of kubeadm's timeouts, in other places; v1beta2 has six, for `init` and again for `join`.
import { type Fields, fieldsOf, getIn, isEmpty, unlessEmpty } from '../../json/read.js';
import { setIn, withFields } from '../../json/update.js';
import { duration } from '../../rules/codecs.js';
import { added, move } from '../../rules/fields.js';
import type { Keys } from '../../rules/paths.js';
import type { Memory, Rules } from '../../rules/rule.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

const HEALTH_CHECK = 'controlPlaneComponentHealthCheckSeconds';
const INIT: Keys = ['initConfiguration', 'timeouts'];
const JOIN: Keys = ['joinConfiguration', 'timeouts'];

function timeoutsAt(spec: unknown, place: Keys): Fields {
  return fieldsOf(getIn(spec, place));
}

/** What v1beta1 has no field for. Its one health check timeout stands for both, so both are kept if they differ. */
function save(spec: unknown): unknown {
  const [init, join] = [timeoutsAt(spec, INIT), timeoutsAt(spec, JOIN)];
  if (isEmpty(init) && isEmpty(join)) return undefined;
  const shared = init[HEALTH_CHECK] === join[HEALTH_CHECK] ? { [HEALTH_CHECK]: undefined } : {};
  const withInit = setIn<unknown>(undefined, INIT, unlessEmpty(withFields(init, shared)));
  return setIn(withInit, JOIN, unlessEmpty(withFields(join, { ...shared, tlsBootstrapSeconds: undefined })));
}

function restore(spec: unknown, saved: unknown): unknown {
  const [savedInit, savedJoin] = [timeoutsAt(saved, INIT), timeoutsAt(saved, JOIN)];
  const init = timeoutsAt(spec, INIT);
  const isUnedited = init[HEALTH_CHECK] === savedInit[HEALTH_CHECK];
  // Unless it was edited in v1beta1, the timeout for joining is the saved one, and not a copy of the other.
  const join = withFields(timeoutsAt(spec, JOIN), isUnedited ? { [HEALTH_CHECK]: undefined } : {});
  const withInit = setIn(spec, INIT, unlessEmpty({ ...savedInit, ...init }));
  return setIn(withInit, JOIN, unlessEmpty({ ...savedJoin, ...join }));
}

const memory: Memory = { save, restore };

export const timeouts: Rules<Old.KubeadmConfigSpec, New.KubeadmConfigSpec> = [
  {
    moves: [
      {
        from: ['clusterConfiguration', 'apiServer', 'timeoutForControlPlane'],
        to: [...INIT, HEALTH_CHECK],
        alsoTo: [...JOIN, HEALTH_CHECK],
        codec: duration,
      },
    ],
    kept: [{ scope: [], path: [], memory }],
  },
  move('joinConfiguration.discovery.timeout', 'joinConfiguration.timeouts.tlsBootstrapSeconds', duration),
  added('initConfiguration.timeouts', 'joinConfiguration.timeouts'),
];
