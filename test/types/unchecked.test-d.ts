import { expectTypeOf } from 'vitest';
import { asInfraPool, asMachine, asMachinePool, asNode } from '../../src/instances/read.js';
import { itemsIn } from '../../src/json/unchecked.js';

declare const stored: unknown;

// A field of the kind can be read, and its value is never taken on trust.
expectTypeOf(asMachinePool(stored).spec?.template?.spec?.version).toBeUnknown();
expectTypeOf(itemsIn(asMachinePool(stored).status?.nodeRefs)[0]?.uid).toBeUnknown();
expectTypeOf(asNode(stored).metadata?.annotations?.['any/key']).toBeUnknown();

// @ts-expect-error The field is providerIDList.
asInfraPool(stored).spec?.providerIdList;
// @ts-expect-error The field is deletionTimestamp.
asMachine(stored).metadata?.deletedAt;
// @ts-expect-error A Machine has one nodeRef.
asMachine(stored).status?.nodeRefs;
// @ts-expect-error The items of a list are checked too.
itemsIn(asNode(stored).spec?.taints)[0]?.name;
// @ts-expect-error What should be a list may be none.
asNode(stored).spec?.taints?.length;
// @ts-expect-error What should be an object may be missing.
asMachine(stored).spec.providerID;
