import { builtInGames } from '../../src/games/index.js';

export const gameOf = (id) => builtInGames.find((game) => game.id === id);
