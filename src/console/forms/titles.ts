import { servedGames, typePrefixOf } from '../api/schema.js';
import { spelledOut } from '../ui/words.js';

const titles = new Map<string, string>();

export function learnTitles(more: Readonly<Record<string, string>> = {}): void {
  for (const [command, title] of Object.entries(more)) titles.set(command, title);
}

/** Matches the game's name, with which a command may begin: `cardGame` in `cardGameDraw`. */
function gamePrefix(): string {
  const inCamelCase = (id: string): string => id.charAt(0).toLowerCase() + typePrefixOf(id).slice(1);
  return `\\b(?:${servedGames().map(inCamelCase).join('|')})(?=[A-Z])`;
}

export const isCreation = (command: string): boolean => /^create\w*Character$/.test(command);

export const titleOf = (command: string): string =>
  isCreation(command)
    ? 'New character'
    : (titles.get(command) ?? spelledOut(command.replace(new RegExp(gamePrefix()), '')));
