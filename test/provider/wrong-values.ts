import { ClusterApiError } from 'cluster-api-ts/provider';
import { placesIn, replacedAt } from '../support/arbitraries.js';
import { frozen } from '../support/assert.js';
import { sweep } from '../support/depth.js';

const WRONG = [
  null,
  -1.5,
  Number.NaN,
  '',
  'constructor',
  true,
  frozen({ toString: 1, valueOf: 1 }),
  frozen([null]),
  frozen(JSON.parse('{"__proto__": {"polluted": true}}')),
  `${'a-'.repeat(5000)}!`,
  Array.from({ length: 3000 }).reduce((inner) => Object.freeze({ inner }), 1),
];

/** The places at which some wrong value got past `isHarmless`, or gave an error of another kind. */
export function faultsOf(call, args, isHarmless) {
  const trials = placesIn(args)
    .slice(1)
    .flatMap((place) => WRONG.map((value, index) => ({ place, value, name: `${place.join('.')} #${index}` })));
  return sweep(trials).flatMap(({ place, value, name }) => {
    try {
      return isHarmless(call(...replacedAt(args, place, value)), place, value) ? [] : [name];
    } catch (error) {
      return error instanceof ClusterApiError && error.path ? [] : [`${name}: ${error}`];
    }
  });
}
