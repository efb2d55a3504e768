import { clusterRenderer, renderCluster } from 'cluster-api-ts/topology';
import { RUNAWAYS } from '../../templates/runaways.js';
import { cluster, clusterClass, objects, PATCHES, site } from '../large-class.js';
import { measure } from '../measure.js';
import { ensure } from '../support.js';

function millisecondsOf(work) {
  const patched = work().parts.filter((part) => part.patches.length === PATCHES);
  ensure(work().ok && patched.length === 3, 'every patch changes three objects');
  return measure(() => ({ baseline() {}, work }), 1).milliseconds;
}

function millisecondsForEach(count) {
  const clusters = Array.from({ length: count }, (_, index) => cluster(index));
  const start = performance.now();
  const render = clusterRenderer([...objects, ...clusters]);
  ensure(
    clusters.every((one) => render(one).ok),
    'every Cluster is rendered',
  );
  return (performance.now() - start) / count;
}

/** One rendering whose only patch has this template. It is timed on the template's first run, as a user would meet it. */
function millisecondsToStop(text) {
  const selector = { apiVersion: site.apiVersion, kind: site.kind, matchResources: { infrastructureCluster: true } };
  const renderWith = (template) => {
    const jsonPatches = [{ op: 'add', path: '/spec/template/spec/controlPlaneEndpoint', valueFrom: { template } }];
    const spec = { ...clusterClass.spec, patches: [{ name: 'runaway', definitions: [{ selector, jsonPatches }] }] };
    return renderCluster(cluster(0), [...objects, { ...clusterClass, spec }]);
  };
  ensure(renderWith('port: {{ 443 }}').ok, 'the class renders with a sound template');
  const start = performance.now();
  const { issues, unchecked } = renderWith(text);
  const milliseconds = performance.now() - start;
  ensure(
    [...issues, ...unchecked].some(({ patch }) => patch === 'runaway'),
    'the patch is reported',
  );
  return milliseconds;
}

function stopRow(name, texts) {
  return {
    name,
    report() {
      const slowest = Math.max(...texts.map(millisecondsToStop));
      return { figure: `${slowest.toFixed(0)} ms`, target: '≤ 100 ms', isMet: slowest <= 100 };
    },
  };
}

export const rows = [
  {
    name: `renderCluster, of a class with ${PATCHES} patches`,
    report() {
      const one = cluster(0);
      const milliseconds = millisecondsOf(() => renderCluster(one, objects));
      return { figure: `${milliseconds.toFixed(1)} ms`, target: '≤ 5 ms', isMet: milliseconds <= 5 };
    },
  },
  {
    name: 'clusterRenderer, for 100 and for 1,000 Clusters of that class',
    report() {
      const [, few, many] = [500, 100, 1000].map(millisecondsForEach);
      const figure = `${few.toFixed(1)} ms and ${many.toFixed(1)} ms each`;
      return { figure, target: 'grows ≤ 1.33×', isMet: many <= (few * 4) / 3 };
    },
  },
  stopRow(
    'renderCluster stops a template: the slowest of endless recursion, a huge repeat or until, and .constructor',
    [
      ...['endless recursion', 'a huge repeat', 'a huge until'].map((name) => RUNAWAYS[name]),
      '{{ .constructor.constructor }}',
    ],
  ),
  stopRow(
    `renderCluster stops a template: the slowest of ${Object.keys(RUNAWAYS).length} that would run away`,
    Object.values(RUNAWAYS),
  ),
];
