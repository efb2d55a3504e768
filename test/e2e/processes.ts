import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outputOf } from '../support/run.js';

export const HOST = '127.0.0.1';
export const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

export function findProgram(name) {
  const folders = [process.env.KUBEBUILDER_ASSETS, ...process.env.PATH.split(delimiter)].filter(Boolean);
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (found) return found;
  throw new Error(
    `${name} is neither in KUBEBUILDER_ASSETS nor on the PATH. The end-to-end tests need kube-apiserver, etcd and ` +
      'openssl. For the first two: micromamba create -y -p DIR -c conda-forge kubernetes-server=1.34.3 etcd, ' +
      'and set KUBEBUILDER_ASSETS=DIR/bin.',
  );
}

/** All are held open together, so that they differ. */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export function launch(command, args, env) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const program = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => Object.assign(program, { [name]: program[name] + chunk }));
  }
  return Object.assign(program, {
    /** Gives the exit code and the signal. */
    stop: (signal = 'SIGKILL') => child.kill(signal) && exited,
    /** The first truthy result of `probe`. */
    async until(probe) {
      for (const deadline = Date.now() + 120_000; Date.now() < deadline && child.exitCode === null; await sleep(100)) {
        const result = await probe();
        if (result) return result;
      }
      throw new Error(`${command} did not start:\n${program.stdout}${program.stderr.slice(-4000)}`);
    },
  });
}

/** Starts a program of docs/examples, in one process so that it gets signals itself. */
export function launchExample(file, args) {
  const env = { TSX_TSCONFIG_PATH: resolve('docs/examples/tsconfig.json') };
  return launch(process.execPath, ['--import=tsx', resolve('docs/examples', file), ...args], env);
}

/** A self-signed certificate for 127.0.0.1, under the names that a Kubernetes Secret gives. */
export function makeCertificate(folder) {
  const [cert, key] = ['tls.crt', 'tls.key'].map((name) => join(folder, name));
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -addext subjectAltName=IP:${HOST}`.split(' ');
  outputOf(findProgram('openssl'), [...request, '-out', cert, '-keyout', key]);
  return { cert, key, ca: readFileSync(cert) };
}
