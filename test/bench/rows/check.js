import { Session } from 'node:inspector/promises';
import { stringify } from 'yaml';
import { cluster, clusterClass, objects, PATCHES } from '../large-class.js';
import { ensure } from '../support.js';

const load = () => import('../../../dist/manifests/index.js');

function fleetOf(length) {
  const clusters = Array.from({ length }, (_, index) => ({
    path: `clusters/${index}.yaml`,
    text: stringify(cluster(index)),
  }));
  return [
    { path: 'class.yaml', text: objects.map((object) => stringify(object, { compat: 'yaml-1.1' })).join('---\n') },
    ...clusters,
  ];
}

/** Of processor time. */
function millisecondsForEach(checkManifests, count) {
  const files = fleetOf(count);
  const before = process.cpuUsage();
  const results = checkManifests(files);
  const { user } = process.cpuUsage(before);
  ensure(
    results.every(({ findings }) => findings.length === 0),
    'every Cluster is admitted and rendered',
  );
  return user / 1000 / count;
}

/** V8 counts the calls of the functions that are loaded after it is asked to. */
async function parsesFor(count) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  (await load()).checkManifests(fleetOf(count));
  const { result } = await session.post('Profiler.takePreciseCoverage');
  return result.flatMap(({ functions }) => functions).find(({ functionName }) => functionName === 'parseTemplate')
    .ranges[0].count;
}

function templateCount() {
  const texts = JSON.stringify(clusterClass.spec.patches).match(/"(enabledIf|template)":"(\\.|[^"])*"/g);
  return new Set(texts).size;
}

export const rows = [
  {
    name: `checkManifests, for 100 and for 1,000 Clusters of a class with ${PATCHES} patches`,
    async report() {
      const { checkManifests } = await load();
      const [, few, many] = [300, 100, 1000].map((count) => millisecondsForEach(checkManifests, count));
      const figure = `${few.toFixed(1)} ms and ${many.toFixed(1)} ms each`;
      return { figure, target: 'grows ≤ 1.33×', isMet: many <= (few * 4) / 3 };
    },
  },
  {
    name: 'checkManifests parses templates, for those 1,000 Clusters',
    async report() {
      const [parses, templates] = [await parsesFor(1000), templateCount()];
      return { figure: `${parses} times for ${templates} templates`, target: 'once each', isMet: parses === templates };
    },
  },
];
