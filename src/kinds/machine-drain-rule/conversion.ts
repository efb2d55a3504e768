import { type Conversion, conversion } from '../../rules/conversion.js';
import type * as Old from './v1beta1.js';
import type * as New from './v1beta2.js';

/** Both versions have the same fields. */
export const machineDrainRule: Conversion = conversion<Old.MachineDrainRule, New.MachineDrainRule>([]);
