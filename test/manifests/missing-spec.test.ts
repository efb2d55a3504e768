import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { KIND_NAMES, KINDS } from '../../src/kinds/table.js';
import { checkManifests, migrateManifests } from '../../src/manifests/index.js';
import { migrate } from '../support/manifest-text.js';

const bare = (kind, metadata) => stringify({ apiVersion: `${KINDS[kind].group}/v1beta1`, kind, metadata });
const aboutSpec = ({ findings }) => findings.filter(({ path }) => path === 'spec').map(({ level }) => level);

test.each(KIND_NAMES.filter((kind) => !kind.startsWith('DevMachinePool')))(
  'migrate notes that a %s, which may be a patch, has no spec exactly if check would',
  (kind) => {
    const [result] = migrateManifests([{ path: 'patch.yaml', text: bare(kind, { name: 'a' }) }]);
    const isRefused = aboutSpec(checkManifests([{ ...result, path: 'a.yaml' }])[0]).length > 0;
    expect(result.text).toContain('v1beta2');
    expect(aboutSpec(result)).toEqual(isRefused ? ['note'] : []);
  },
);

test.each([
  ['Cluster', { name: 'a' }],
  ['MachinePool', { name: 'a', uid: '1' }],
])('a %s that is no patch stays until it has a spec', (kind, metadata) => {
  const text = bare(kind, metadata);
  expect(migrate(text).text).toBe(text);
  expect(aboutSpec(migrate(text))).toEqual(['manual']);
});
