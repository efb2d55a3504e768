// What the real topology controller (v1.13.4) made of some generated classes. test/cluster-api/topology.test.ts records it.
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectSameAnswer } from './as-stored.js';
import { TOY_CRDS } from './providers.js';

const answers = readFileSync('test/fixtures/topology-answers.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(answers)('$cluster.metadata.namespace', (answer) => {
  expectSameAnswer(answer, TOY_CRDS);
});
