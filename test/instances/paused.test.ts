import { pausedCondition } from 'cluster-api-ts/machine-pool';
import { expect, test } from 'vitest';

test.each(['cluster.x-k8s.io/paused', 'clusterctl.cluster.x-k8s.io/delete-for-move'])(
  '%s pauses an object, though its Cluster does not look paused',
  (key) => {
    expect(
      pausedCondition({ kind: 'AcmeCluster', metadata: { annotations: { [key]: '' } } }, { spec: {} }),
    ).toMatchObject({
      status: 'True',
      message: `AcmeCluster has the ${key} annotation`,
    });
  },
);
