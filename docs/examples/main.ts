// npm start -- FILE...   checks manifests, and prints them as v1beta2
// npm start              follows a pool through its life
import { tellStory } from './demo/story.js';
import { convertFiles } from './manifests/convert-files.js';

const USAGE = `Usage: npm start --silent -- [FILE...]

Checks the Cluster API objects in YAML or JSON files (- is standard input), and prints them as v1beta2.
Other kinds pass through. Conditions, counters and errors go to standard error.
With no file, follows one pool of Docker machines through its life.`;

const args = process.argv.slice(2);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

if (args.includes('--help') || args.includes('-h')) console.log(USAGE);
else if (args.length === 0) tellStory();
else process.exitCode = (await convertFiles(args)) ? 0 : 1;
