import { isEqual } from '../../json/equal.js';
import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, required, unchecked, type Verdict } from '../../json/remark.js';
import { setAt } from '../../json/set-at.js';
import { quote } from '../../json/text.js';
import { metadataVerdicts } from '../../kube/metadata-rules.js';
import { type Decoded, set, type Webhooks, withDefaults } from '../admission.js';
import { changedFields, keptWhenEmpty, type Readings, templateChangeVerdicts } from '../admission-changes.js';
import {
  integerOf,
  TEMPLATE_SPEC,
  templateMetadataVerdicts,
  versionDefaults,
  versionVerdicts,
} from '../admission-values.js';
import { formerDefaults, kubeadmVerdicts } from '../kubeadm/admission.js';
import { taintVerdicts } from '../machine/admission-taints.js';
import { certificateVerdicts, componentVerdicts, timeoutVerdicts } from './admission-kubeadm.js';
import { updateVerdicts } from './admission-update.js';
import type {
  KubeadmControlPlane,
  KubeadmControlPlaneSpec,
  KubeadmControlPlaneTemplate,
  KubeadmControlPlaneTemplateResourceSpec,
} from './v1beta2.js';

type Spec = Decoded<KubeadmControlPlaneSpec>;
type Settings = Decoded<KubeadmControlPlaneTemplateResourceSpec>;

const REPLICAS: Path = ['spec', 'replicas'];
const STRATEGY: Path = ['rollout', 'strategy'];
const MAX_SURGE: Path = [...STRATEGY, 'rollingUpdate', 'maxSurge'];
const INFRASTRUCTURE_REF: Path = ['spec', 'machineTemplate', 'spec', 'infrastructureRef'];

/** No `taints` give a control plane's Node the default one, and an empty list gives it none. */
const READINGS: Readings = { taints: keptWhenEmpty, controlPlane: keptWhenEmpty };

/** Cluster API reads text that is no integer, such as a percentage, as 0. */
function surgeOf({ rollout }: Settings): number | undefined {
  const surge = rollout?.strategy?.rollingUpdate?.maxSurge;
  return typeof surge === 'string' ? (integerOf(surge) ?? 0) : surge;
}

/** What a control plane and its template have in common. */
function* settingsVerdicts(settings: Settings, at: Path): Iterable<Verdict> {
  const { kubeadmConfigSpec, machineTemplate } = settings;
  const configAt = [...at, 'kubeadmConfigSpec'];
  yield* kubeadmVerdicts(kubeadmConfigSpec, configAt);
  yield* componentVerdicts(kubeadmConfigSpec?.clusterConfiguration, [...configAt, 'clusterConfiguration']);
  yield* timeoutVerdicts(kubeadmConfigSpec, configAt);
  yield* taintVerdicts(machineTemplate?.spec, [...at, 'machineTemplate', 'spec']);
  yield* metadataVerdicts(machineTemplate?.metadata, [...at, 'machineTemplate', 'metadata']);
  const surge = surgeOf(settings) ?? 1;
  if (surge !== 0 && surge !== 1) yield invalid([...at, ...MAX_SURGE], `must be 0 or 1, got ${quote(surge)}`);
}

/** The rule for a control plane's size, which `kubectl scale` must keep too. Without `spec`, its etcd is not known. */
export function sizeVerdicts(replicas: number, spec: Spec | undefined): Verdict[] {
  if (replicas < 1) return [forbidden(REPLICAS, `must be at least 1, got ${replicas}`)];
  if (replicas % 2 === 1 || !isEmpty(spec?.kubeadmConfigSpec?.clusterConfiguration?.etcd?.external)) return [];
  if (!spec) return [unchecked(REPLICAS, 'must be odd unless etcd is external, and the control plane was not given')];
  return [forbidden(REPLICAS, `must be odd unless etcd is external, got ${replicas}`)];
}

export const kubeadmControlPlane: Webhooks<KubeadmControlPlane> = {
  *defaults({ object: { spec } }) {
    if (!spec) return;
    if (spec.replicas === undefined) yield set(REPLICAS, 1);
    yield* versionDefaults(spec.version, ['spec', 'version']);
    if (spec.rollout?.strategy?.type !== 'RollingUpdate') yield set(['spec', ...STRATEGY, 'type'], 'RollingUpdate');
    if (surgeOf(spec) === undefined) yield set(['spec', ...MAX_SURGE], 1);
  },
  *validate({ object, old }) {
    const { spec = {} } = object;
    const { replicas = 1, machineTemplate } = spec;
    yield* sizeVerdicts(replicas, spec);
    if (surgeOf(spec) === 0 && replicas < 3) {
      yield invalid(
        ['spec', ...MAX_SURGE],
        `can be 0 only with at least 3 replicas, and there are ${replicas}`,
        REPLICAS,
      );
    }
    yield* versionVerdicts(spec.version, ['spec', 'version']);
    for (const field of ['apiGroup', 'kind', 'name'] as const) {
      if (!machineTemplate?.spec?.infrastructureRef?.[field])
        yield required([...INFRASTRUCTURE_REF, field], 'is required');
    }
    yield* settingsVerdicts(spec, ['spec']);
    yield* certificateVerdicts(spec, ['spec']);
    if (old) yield* updateVerdicts(object, old);
  },
};

function withFormerDefaults(settings: Settings): Settings {
  return withDefaults(settings, formerDefaults(settings.kubeadmConfigSpec, ['kubeadmConfigSpec']));
}

/** Earlier releases wrote defaults into a template, so a manifest that leaves them out is no change. */
function changedSettings(old: Settings, settings: Settings): Path[] {
  const hasFormerStrategy = isEqual(old.rollout?.strategy, { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1 } });
  const before = hasFormerStrategy && !settings.rollout?.strategy ? setAt(old, STRATEGY, undefined) : old;
  return changedFields(withFormerDefaults(before), withFormerDefaults(settings), READINGS);
}

export const kubeadmControlPlaneTemplate: Webhooks<KubeadmControlPlaneTemplate> = {
  *validate({ object, old }) {
    const settings = object.spec?.template?.spec ?? {};
    if (old) {
      const changed = changedSettings(old.spec?.template?.spec ?? {}, settings);
      return yield* templateChangeVerdicts('KubeadmControlPlaneTemplate', changed);
    }
    yield* settingsVerdicts(settings, TEMPLATE_SPEC);
    yield* templateMetadataVerdicts(object);
    // Without a strategy the webhook lets these pass, and then refuses each control plane that is made from it.
    for (const verdict of certificateVerdicts(settings, TEMPLATE_SPEC)) {
      yield settings.rollout?.strategy ? verdict : { ...verdict, type: 'warning' };
    }
  },
};
