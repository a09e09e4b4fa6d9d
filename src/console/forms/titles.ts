import { servedGames, typePrefixOf } from '../api/schema.js';
import { spelledOut, spellingOf } from '../ui/words.js';

/** Matches the game's name, with which a command may begin: `cardGame` in `cardGameDraw`. */
function gamePrefix(): string {
  const inCamelCase = (id: string): string => id.charAt(0).toLowerCase() + typePrefixOf(id).slice(1);
  return `\\b(?:${servedGames().map(inCamelCase).join('|')})(?=[A-Z])`;
}

export const isCreation = (command: string): boolean => /^create\w*Character$/.test(command);

export const titleOf = (command: string): string =>
  isCreation(command)
    ? 'New character'
    : (spellingOf(command) ?? spelledOut(command.replace(new RegExp(gamePrefix()), '')));
