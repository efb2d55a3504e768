import type { Path } from '../../json/path.js';
import { isText } from '../../json/read.js';
import { forbidden, type Verdict } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { nanosecondsOf } from '../../kube/duration.js';
import type { Decoded, Webhooks } from '../admission.js';
import { changedFields, type Readings, templateChangeVerdicts } from '../admission-changes.js';
import { durationVerdicts, TEMPLATE_SPEC, templateMetadataVerdicts } from '../admission-values.js';
import type { DockerMachineSpec } from './common.js';
import type { DockerMachine, DockerMachineTemplate } from './v1beta2.js';

type Container = Decoded<DockerMachineSpec> | undefined;

export function durationReading(value: unknown): unknown {
  return (isText(value) ? nanosecondsOf(value) : undefined) ?? value;
}

function flagReading(value: unknown): unknown {
  return value || undefined;
}

/** A Go client that writes back what it read drops `false`, and spells `3m` as `3m0s`. Neither is a change. */
export const CONTAINER_READINGS: Readings = {
  bootstrapTimeout: durationReading,
  readOnly: flagReading,
  bootstrapped: flagReading,
};

export function containerVerdicts(container: Container, at: Path): Verdict[] {
  return durationVerdicts(container?.bootstrapTimeout, [...at, 'bootstrapTimeout']);
}

export function imageChangeVerdicts(container: Container, old: Container, at: Path): Verdict[] {
  // A Go client leaves an empty image out, which is no change.
  const [image, oldImage] = [container?.customImage ?? '', old?.customImage ?? ''];
  return image === oldImage ? [] : [forbidden([...at, 'customImage'], `cannot change from ${quote(oldImage)}`)];
}

export const dockerMachine: Webhooks<DockerMachine> = {
  validate: ({ object, old }) => [
    ...containerVerdicts(object.spec, ['spec']),
    ...(old ? imageChangeVerdicts(object.spec, old.spec, ['spec']) : []),
  ],
};

export const dockerMachineTemplate: Webhooks<DockerMachineTemplate> = {
  *validate({ object, old, isTopologyDryRun }) {
    const spec = object.spec?.template?.spec;
    yield* containerVerdicts(spec, TEMPLATE_SPEC);
    if (old && !isTopologyDryRun) {
      const changed = changedFields(old.spec?.template?.spec, spec, CONTAINER_READINGS);
      yield* templateChangeVerdicts('DockerMachineTemplate', changed);
    }
    yield* templateMetadataVerdicts(object);
  },
};
