/* Only this folder imports the plotting library, and only `figure.tsx` loads it. */
export { bars } from './bars.js';
export { heat } from './heat.js';
export { steps } from './steps.js';
