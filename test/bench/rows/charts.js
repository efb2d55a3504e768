import { migrateManifests } from '../../../dist/manifests/index.js';

function chartWith(branches) {
  const blocks = Array.from(
    { length: branches },
    (_, index) => `        {{- if .Values.flag${index} }}\n        argument${index}: "on"\n        {{- end }}\n`,
  );
  const head = 'apiVersion: bootstrap.cluster.x-k8s.io/v1beta1\nkind: KubeadmConfig\nmetadata: {name: a}\n';
  const text = `${head}spec:\n  joinConfiguration:\n    nodeRegistration:\n      kubeletExtraArgs:\n${blocks.join('')}`;
  return [
    { path: 'Chart.yaml', text: 'name: a' },
    { path: 'templates/a.yaml', text },
  ];
}

/** The least of three runs, in milliseconds of processor time. */
function report() {
  const files = chartWith(30);
  const once = () => {
    const before = process.cpuUsage();
    if (!migrateManifests(files)[1].text.includes('v1beta2')) throw new Error('the template was not migrated');
    return process.cpuUsage(before).user / 1000;
  };
  const time = Math.min(once(), once(), once());
  return { figure: `${time.toFixed(0)} ms`, target: '≤ 500 ms', isMet: time <= 500 };
}

export const rows = [{ name: "migrateManifests, a chart's template with 30 independent branches", report }];
