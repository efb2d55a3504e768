// Seeded kustomize trees in v1beta1: a base, perhaps a layer above it or two copies of it, a component, and overlays.
import { stringify } from 'yaml';
import { diceOf } from './dice.js';
import { objectOf, SETTINGS, SUBJECTS } from './objects.js';
import { addSetting, print } from './settings.js';

const COMPONENT = { apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component' };

/** Gives `{ files, overlays }`, where the overlays are the folders to build. */
export function treeOf(seed) {
  const dice = diceOf(seed);
  const subjects = [...new Set(Array.from({ length: 1 + dice.below(3) }, () => dice.pick(SUBJECTS)))];
  if (!subjects.includes(SUBJECTS.at(-1)) && dice.chance(30)) subjects.push(SUBJECTS.at(-1));
  const base = subjects.map((subject) => ({ subject, state: objectOf(dice, subject), names: [subject.name] }));
  const documents = [...base.map(({ state }) => state), SETTINGS].map((object) => print(dice, object));
  const files = { 'base/objects.yaml': `---\n${documents.join('---\n')}` };

  function addLayer(folder, kustomization, below, settings, hasCopies = false) {
    const layer = { kustomization, files: {}, objects: below.map((one) => ({ ...one })), hasCopies };
    for (let count = settings; count > 0; count--) addSetting(dice, layer);
    layer.files['kustomization.yaml'] = stringify(kustomization, { aliasDuplicateObjects: false });
    for (const [name, text] of Object.entries(layer.files)) files[`${folder}/${name}`] = text;
    const prefix = kustomization.namePrefix ?? '';
    return layer.objects.map((one) => ({ ...one, names: [...one.names, prefix + one.names.at(-1)] }));
  }

  let objects = addLayer('base', { resources: ['objects.yaml'] }, base, dice.below(4) === 0 ? 1 : 0);
  const resources = dice.pick([['../base'], ['../base'], ['../eu'], ['../eu'], ['../eu', '../us']]);
  const hasCopies = resources.length > 1;
  if (hasCopies) addLayer('us', { resources: ['../base'], namePrefix: 'us-' }, objects, dice.below(2));
  if (resources.includes('../eu')) {
    objects = addLayer('eu', { resources: ['../base'], namePrefix: 'eu-' }, objects, dice.below(3));
  }
  const components = dice.pick([[], [], [], ['../shared'], ['../shared'], ['../shared', '../more']]);
  const shared = components.length > 0 ? addLayer('shared', { ...COMPONENT }, objects, 1, hasCopies) : objects;
  if (components.length > 1) addLayer('more', { ...COMPONENT, components: ['../shared'] }, shared, 0);
  addLayer(
    'top',
    { resources, components, nameSuffix: dice.pick(['', '', '-a']) },
    shared,
    1 + dice.below(3),
    hasCopies,
  );
  if (!dice.chance(25)) return { files, overlays: ['top'] };
  addLayer('side', { resources: ['../base'], components: components.slice(0, 1) }, base, dice.below(2));
  return { files, overlays: ['top', 'side'] };
}
