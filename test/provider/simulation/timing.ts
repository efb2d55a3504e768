// In milliseconds. The first three together stay under the planner's maxLagSeconds, as a real provider's must.
export const CACHE_LAG = 6000;
export const LISTING_LAG = 12_000;
export const PASS_TIMEOUT = 6000;

/** As with kubeadm, which rotates a token when half of its life is over. */
export const TOKEN_LIFE = 15 * 60_000;
