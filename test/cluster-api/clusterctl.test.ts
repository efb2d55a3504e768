// The real clusterctl reads a release from a local repository. It is given no cluster, and its version check is off.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { providerManifests } from 'cluster-api-ts/provider';
import { beforeAll, expect, test } from 'vitest';
import { AcmeMachinePoolInTwoVersions } from '../../docs/examples/provider/conversion.js';
import { objectsInYaml, writeRelease } from '../support/example-release.js';
import { run, scratchFolder } from '../support/run.js';

const { CLUSTERCTL } = process.env;
if (!existsSync(CLUSTERCTL ?? '')) throw new Error('Set CLUSTERCTL to the binary of clusterctl, v1.13 or later.');

const IMAGE = 'registry.example/acme:v0.1.0';
const home = scratchFolder();
const config = join(home, 'clusterctl.yaml');

beforeAll(() => {
  // To find the latest release, clusterctl has to read metadata.yaml too.
  const url = join(home, 'infrastructure-acme/latest/infrastructure-components.yaml');
  writeFileSync(config, JSON.stringify({ providers: [{ name: 'acme', type: 'InfrastructureProvider', url }] }));
});

function generate(...args) {
  const env = { HOME: home, CLUSTERCTL_DISABLE_VERSIONCHECK: 'true' };
  return run(CLUSTERCTL, ['generate', 'provider', '--infrastructure', 'acme', '--config', config, ...args], { env });
}

test("it takes the example's components as they are", () => {
  const { components } = writeRelease(home, '--image', IMAGE);
  const { status, stdout, stderr } = generate();
  expect([status, stderr]).toEqual([0, '']);
  expect(objectsInYaml(stdout)).toMatchObject(components);
  expect(generate('--describe').stdout).toMatch(
    /Version: +v0\.1\.0.*TargetNamespace: +acme-system.*registry\.example\/acme/s,
  );
});

test('it does read the metadata', () => {
  const { folder, metadata } = writeRelease(home);
  writeFileSync(join(folder, 'metadata.yaml'), JSON.stringify({ ...metadata, releaseSeries: 'none' }));
  expect(generate()).toMatchObject({ status: 1, stderr: expect.stringContaining('metadata') });
});

test('it can move a provider with webhooks to another namespace', () => {
  const { folder } = writeRelease(home);
  const webhooks = { conversion: '/convert', mutating: '/mutate', validating: '/validate' };
  const { components } = providerManifests({
    name: 'acme',
    kinds: [AcmeMachinePoolInTwoVersions],
    image: IMAGE,
    webhooks,
  });
  const text = components.map((component) => JSON.stringify(component)).join('\n---\n');
  writeFileSync(join(folder, 'infrastructure-components.yaml'), text);
  const { stdout, stderr } = generate('--target-namespace', 'elsewhere');
  expect([stderr, objectsInYaml(stdout).length]).toEqual(['', components.length]);
  expect(stdout).toContain('acme-webhook.elsewhere.svc');
  expect(stdout).not.toContain('acme-system');
});
