import { servedGames } from '../api/schema.js';
import type { Game } from '../session/game.js';
import { d10Larp } from './d10-larp/index.js';
import { dicePool } from './dice-pool/index.js';
import { diceless } from './diceless/index.js';
import { skillDie } from './skill-die/index.js';
import { unlisted } from './unlisted/index.js';

const LISTED: readonly Game[] = [diceless, skillDie, dicePool, d10Larp];

export const gameOf = (id: string): Game => LISTED.find((game) => game.id === id) ?? unlisted(id, LISTED);

/** The games that the service has, the listed ones first. */
export function offeredGames(): Game[] {
  const served = servedGames();
  return [...new Set([...LISTED.map(({ id }) => id).filter((id) => served.includes(id)), ...served])].map(gameOf);
}
