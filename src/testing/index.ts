/* `annals/testing`. Whatever is here is released for good. */

export { given } from './given.js';
export { checkPromises } from './promises.js';
export type { Step } from './step.js';
