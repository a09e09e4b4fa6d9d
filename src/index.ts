/* All that the package exports. Whatever is here is released for good. */

export { AnnalsModule, type AnnalsOptions } from './annals.module.js';
export { builtInGames } from './games/index.js';
