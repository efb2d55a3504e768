export const MAX_INT32 = 2_147_483_647;

// Set by us, to bound the work that one input can cause.
export const MAX_DEPTH = 100;
export const MAX_VALUES = 5_000_000;
