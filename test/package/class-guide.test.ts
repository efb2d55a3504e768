// The guide to classes, followed step by step.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { outputOf, run, scratchFolder } from '../support/run.js';

const guide = readFileSync('docs/guides/cluster-class.md', 'utf8');
const blockOf = (language) => new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, 'm').exec(guide)[1];

// Inside the package, so that its own name resolves to the build.
const cwd = resolve(scratchFolder('test/package'));
const command = (...args) => [process.execPath, [resolve('dist/cli/main.js'), ...args], { cwd }];

writeFileSync(join(cwd, 'class.yaml'), blockOf('yaml'));

test('the class renders', () => {
  const kinds = outputOf(...command('render', 'class.yaml')).match(/(?<=^kind: )\w+/gm);
  expect(kinds).toEqual(['Cluster', 'DevCluster', 'KubeadmControlPlane', 'DevMachineTemplate']);
});

test.each(['render', 'check'])('%s reports the mistake as the guide says', (name) => {
  writeFileSync(join(cwd, 'broken.yaml'), blockOf('yaml').replace('/ntp', '/ntp/servers'));
  const { status, stdout, stderr } = run(...command(name, 'broken.yaml'));
  expect(stdout + stderr).toContain(blockOf('text').trim().replace('\n', ' '));
  expect(status).toBe(1);
});

test('its tests pass', () => {
  writeFileSync(join(cwd, 'class.test.ts'), blockOf('typescript'));
  writeFileSync(join(cwd, 'vitest.config.js'), 'export default {};');
  const report = outputOf(process.execPath, [resolve('node_modules/vitest/vitest.mjs'), 'run', '--reporter=json'], {
    cwd,
  });
  expect(JSON.parse(report)).toMatchObject({ numPassedTests: 3, numFailedTests: 0 });
});
