import { ApiDescription } from '../../src/api/api-description.js';
import { Games } from '../../src/campaigns/games.js';
import { builtInGames } from '../../src/games/index.js';

/** Both APIs, with the built-in games. */
export const api = new ApiDescription(new Games(builtInGames));
