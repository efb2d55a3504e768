import { admit } from 'cluster-api-ts/admission';
import { parse } from 'cluster-api-ts/parse';
import { mix } from '../mix.js';
import { ensure } from '../support.js';

function admitMix(version) {
  const objects = JSON.parse(JSON.stringify(mix(version)));
  const work = () => objects.every((object) => admit(object).allowed);
  ensure(work(), 'an object of the mix is refused');
  return { baseline: () => objects.every((object) => parse(object).ok), work };
}

export const rows = ['v1beta1', 'v1beta2'].map((version) => ({
  name: `admit, all kinds in ${version}, against parse`,
  make: () => admitMix(version),
  at: { [mix(version).length]: 3 },
}));
