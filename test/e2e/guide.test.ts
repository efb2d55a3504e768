// The commands of the provider's guide, as they stand there, against a real API server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { useCluster } from './cluster.js';
import { allNodes } from './lifecycle/world.js';
import { findProgram } from './processes.js';

const cluster = useCluster([]);

test('the example runs as the guide says', { timeout: 600_000 }, async () => {
  const { api, folder, kubeconfig } = cluster;
  const [, section] = readFileSync('docs/guides/provider.md', 'utf8').split(/^## /m);
  const script = Array.from(section.matchAll(/^```sh\n(.*?)^```/gms), ([, block]) => block).join('');
  for (const name of ['docs', 'schemas', 'node_modules']) symlinkSync(resolve(name), join(folder, name));
  copyFileSync(kubeconfig, join(folder, 'test.kubeconfig'));

  const env = {
    ...process.env,
    PATH: dirname(findProgram('kubectl')) + delimiter + process.env.PATH,
    KUBECACHEDIR: folder,
    TSX_TSCONFIG_PATH: resolve('docs/examples/tsconfig.json'),
  };
  // In a group of its own, so that the programs which it leaves running can be stopped with it.
  const shell = spawn('sh', ['-ec', script], { cwd: folder, env, detached: true });
  onTestFinished(() => process.kill(-shell.pid, 'SIGKILL'));
  let output = '';
  for (const stream of [shell.stdout, shell.stderr]) stream.on('data', (chunk) => (output += chunk));

  expect((await once(shell, 'exit'))[0], output).toBe(0);
  expect(output.match(/^node\/workers-\w+ +Ready/gm), output).toHaveLength(2);
  const { groups, instances } = JSON.parse(readFileSync(join(folder, 'acme-cloud.json'), 'utf8'));
  expect([groups, instances, await allNodes(api)]).toEqual([{}, [], []]);
});
