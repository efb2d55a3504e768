import { once } from 'node:events';
import { copyFileSync, mkdirSync, renameSync, symlinkSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/run.js';
import { eventually } from './cluster.js';
import { flags, launchExample, makeCertificate } from './processes.js';

const folder = scratchFolder();
const REVIEW = JSON.stringify({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'ConversionReview',
  request: { uid: 'u', desiredAPIVersion: 'cluster.x-k8s.io/v1beta2', objects: [] },
});

function certificateIn(name) {
  mkdirSync(join(folder, name));
  return makeCertificate(join(folder, name));
}

async function serve({ cert, key }) {
  const program = launchExample('webhook-server.ts', flags({ cert, key, port: 0 }));
  onTestFinished(() => program.stop());
  const [url] = await program.until(() => /https:\S+/.exec(program.stdout));
  /** Each call makes a new connection, and trusts only this certificate. */
  const open = ({ ca }, headers) => request(`${url}/convert`, { method: 'POST', agent: false, ca, headers });
  const statusWith = async (trusted) => (await once(open(trusted).end(REVIEW), 'response'))[0].resume().statusCode;
  return { program, open, statusWith };
}

test('picks up a certificate that is renewed as Kubernetes renews a mounted Secret', async () => {
  const [first, second] = ['first', 'second'].map(certificateIn);
  const mount = join(folder, 'mount');
  symlinkSync('first', mount);
  const { statusWith } = await serve({ cert: join(mount, 'tls.crt'), key: join(mount, 'tls.key') });
  expect(await statusWith(first)).toBe(200);

  symlinkSync('second', `${mount}.new`);
  renameSync(`${mount}.new`, mount);
  await eventually(async () => expect(await statusWith(second)).toBe(200));
  await expect(statusWith(first)).rejects.toThrow('certificate');
});

test('keeps the old certificate until the new one has its key', async () => {
  const [old, renewed] = ['old', 'renewed'].map(certificateIn);
  const { program, statusWith } = await serve(old);
  expect(await statusWith(old)).toBe(200);
  copyFileSync(renewed.cert, old.cert);
  await eventually(() => expect(program.stderr).toContain('Keeping the old certificate'));
  expect(await statusWith(old)).toBe(200);

  copyFileSync(renewed.key, old.key);
  await eventually(async () => expect(await statusWith(renewed)).toBe(200));
});

test('on SIGTERM it takes no new request, answers the open one, and exits', async () => {
  const certificate = certificateIn('stopping');
  const { program, open, statusWith } = await serve(certificate);
  // The server says "continue" once it has the headers, so the request is open when the signal comes.
  const pending = open(certificate, { expect: '100-continue', connection: 'keep-alive' });
  await once(pending, 'continue');

  const exited = program.stop('SIGTERM');
  await eventually(() => expect(program.stdout).toContain('finishing open requests'));
  await expect(statusWith(certificate)).rejects.toThrow('ECONNREFUSED');

  const [response] = await once(pending.end(REVIEW), 'response');
  expect([response.headers.connection, (await json(response)).response.result.status]).toEqual(['close', 'Success']);
  expect(await exited).toEqual([0, null]);
});
