export { CORE_V1BETA2 as API_VERSION } from './machine/constants.js';
