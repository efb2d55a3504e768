import { expect, test } from 'vitest';
import { run, TSC } from '../support/run.js';

test('the type tests in this folder compile', () => {
  expect(run(process.execPath, [TSC, '-p', 'test/types'])).toMatchObject({ stdout: '', status: 0 });
});
