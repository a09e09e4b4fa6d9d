import { diceGames } from '../dice/random-play.js';
import { nextStep } from '../diceless/random-play.js';
import { ANN, BOB, GM } from '../diceless/table.js';

// In a real campaign a member's id comes from its log: the owner, and then the two players who join first.
Object.assign(GM, { id: 'm1' });
Object.assign(ANN, { id: 'm2' });
Object.assign(BOB, { id: 'm3' });

/** For each ruleset, what proposes a legal command in a state, and the member who gives it. */
export const randomGames = [{ ruleset: 'DICELESS', nextStep }, ...diceGames];
