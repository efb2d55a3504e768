// npm start -- FILE...   checks manifests, and prints them as v1beta2
// npm start              follows a pool through its life

import { endWith, watchOutput } from '../../src/cli/terminal.js';
import { tellStory } from './demo/story.js';
import { printAsV1Beta2 } from './print-as-v1beta2.js';

const USAGE = `Usage: npm start --silent -- [FILE...]

Checks the Cluster API objects in YAML or JSON files (- is standard input), and prints them as v1beta2.
Other kinds pass through. Conditions, counters and errors go to standard error.
With no file, follows one pool of Docker machines through its life.`;

const args = process.argv.slice(2);

watchOutput();
// npm runs scripts in the package's folder, and says where the user was.
process.chdir(process.env.INIT_CWD ?? '.');

if (args.includes('--help') || args.includes('-h')) console.log(USAGE);
else if (args.length === 0) tellStory();
else endWith(await printAsV1Beta2(args));
