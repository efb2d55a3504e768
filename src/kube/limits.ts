// Set by the CRDs.
export const MAX_CONDITIONS = 32;
export const MAX_CONDITION_TYPE = 316;
export const MAX_REASON = 1024;
export const MAX_MESSAGE = 32_768;
export const MAX_LEGACY_TYPE = 256;
export const MAX_LEGACY_REASON = 256;
export const MAX_LEGACY_MESSAGE = 10_240;
export const MAX_INSTANCES = 10_000;
export const MAX_PROVIDER_ID = 512;
export const MAX_NAME = 253;
export const MAX_ADDRESS = 256;
export const MAX_VERSION = 256;
export const MAX_VERSIONS = 100;

// Set by the API server.
export const MAX_ANNOTATION_BYTES = 262_144;
