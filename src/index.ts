/* All that the package exports. Whatever is here is released for good. */

export { AnnalsModule, type AnnalsOptions } from './annals.module.js';
export { builtInGames } from './games/index.js';
export {
  defineGame,
  dice,
  eventsFor,
  field,
  type Game,
  type GameCommand,
  type GameState,
  Input,
  MomentParameters,
  queriesFor,
  refuseByRule as refuse,
  rights,
  shapes,
} from './engine/index.js';
