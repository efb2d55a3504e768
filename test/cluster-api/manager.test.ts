import { expect, test } from 'vitest';
import { findClusterApi, isExposed } from './manager.js';

test.each([
  [{}, 'Set CLUSTER_API_MANAGER'],
  [{ CLUSTER_API_MANAGER: 'no-such-file', CLUSTER_API_SOURCE: '.' }, 'no-such-file does not exist'],
  [{ CLUSTER_API_MANAGER: 'package.json', CLUSTER_API_SOURCE: 'src' }, 'src has no config/crd/bases'],
])('the suite says what it lacks, given %j', (env, message) => {
  expect(() => findClusterApi(env)).toThrow(message);
});

test.each([
  ['0100007F:24E3', false],
  ['00000000:24E3', true],
  [`${'0'.repeat(32)}:24E3`, true],
  ['00000000:0016', false],
])('a socket that listens at %s exposes port 9443: %s', (local, expected) => {
  expect(isExposed(`  sl  local_address rem_address   st\n   0: ${local} 00000000:0000 0A`, 9443)).toBe(expected);
});
