import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { checkGame } from '../engine/check-game.js';
import { messageOf } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { isRecord } from '../engine/shapes.js';
import { builtInGames } from '../games/index.js';
import type { GameSettings } from './settings.js';

async function gameIn(file: string): Promise<Game> {
  try {
    if (!existsSync(file)) throw new Error('there is no such file');
    const module: unknown = await import(pathToFileURL(file).href);
    if (!isRecord(module) || module.default === undefined) throw new Error('it has no default export');
    return checkGame(module.default);
  } catch (error) {
    throw new Error(`Cannot load the game ${file}: ${messageOf(error)}`, { cause: error });
  }
}

export async function loadGames({ game: files }: GameSettings): Promise<Game[]> {
  return [...builtInGames, ...(await Promise.all(files.map(gameIn)))];
}
