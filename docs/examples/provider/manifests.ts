// Writes the two files that clusterctl reads: npx tsx docs/examples/provider/manifests.ts [--out FOLDER] [--image IMAGE]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { providerManifests } from 'cluster-api-ts/provider';
import { stringify } from 'yaml';
import { AcmeCluster, AcmeMachine, AcmeMachinePool, AcmeScalingGroup } from './kind.js';

const { values } = parseArgs({ options: { out: { type: 'string', default: 'release' }, image: { type: 'string' } } });
const version = 'v0.1.0';
const kinds = [AcmeCluster, AcmeMachine, AcmeScalingGroup, AcmeMachinePool];
// Without an image there is no Deployment, and you run main.ts yourself.
const pod = values.image ? { image: values.image, args: ['--in-cluster', '--cloud=/tmp/acme-cloud.json'] } : {};
const { components, metadata } = providerManifests({ name: 'acme', version, kinds, ...pod });

// A local repository must have this layout, and Kubernetes reads YAML 1.1.
const folder = join(values.out, 'infrastructure-acme', version);
const toYaml = (object: object): string => stringify(object, { version: '1.1', aliasDuplicateObjects: false });
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'infrastructure-components.yaml'), components.map(toYaml).join('---\n'));
writeFileSync(join(folder, 'metadata.yaml'), toYaml(metadata));
console.log(folder);
