import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { KIND_NAMES, KINDS } from '../../src/kinds/table.js';
import { checkManifests } from '../../src/manifests/index.js';
import { migrate } from '../support/manifest-text.js';

const bare = (kind, metadata) => stringify({ apiVersion: `${KINDS[kind].group}/v1beta1`, kind, metadata });
const aboutSpec = ({ findings }) => findings.filter(({ path }) => path === 'spec').map(({ level }) => level);

test.each(KIND_NAMES.filter((kind) => !kind.startsWith('DevMachinePool')))(
  'migrate speaks of a %s with no spec exactly if check would',
  (kind) => {
    const result = migrate(bare(kind, { name: 'a' }));
    const isRefused = aboutSpec(checkManifests([result])[0]).length > 0;
    expect(result.text).toContain('v1beta2');
    expect(aboutSpec(result)).toEqual(isRefused ? ['note'] : []);
  },
);

test('an object from a cluster is no patch, so it stays until it has a spec', () => {
  const text = bare('Cluster', { name: 'a', uid: '1' });
  expect(migrate(text).text).toBe(text);
  expect(aboutSpec(migrate(text))).toEqual(['manual']);
});
