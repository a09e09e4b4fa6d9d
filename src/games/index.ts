import { type Game, shipped } from '../engine/index.js';
import { d10Larp } from './d10-larp/index.js';
import { dicePool } from './dice-pool/index.js';
import { diceless } from './diceless/index.js';
import { skillDie } from './skill-die/index.js';

export const builtInGames: readonly Game[] = [diceless, skillDie, dicePool, d10Larp].map(shipped<Game>);
