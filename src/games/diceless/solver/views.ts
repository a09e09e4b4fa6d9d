import type { z } from 'zod';
import { characterRef, choice, commandInput, flag, listOf, shape, text, whole } from '../../../engine/index.js';

export const Condition = choice(
  'DuelCondition',
  'Fresh is by the sheet alone. Current is with the wounds, Sanity, daily uses and effects of the moment.',
  ['FRESH', 'CURRENT'],
);

const SolverMove = shape('SolverMove', 'One move of a duel.', {
  character: characterRef('Who makes it.'),
  turn: whole('Its turn.'),
  command: text('`declare` or `react`.'),
  input: commandInput('Its input, ready to send.'),
  text: text('The move, and all that follows from it before the next.'),
});

const verdict = {
  winner: characterRef('Who wins under best play. Null for a draw.').nullable(),
  turns: whole('In how many turns, counting turn 0 and one that is under way. Null for a draw.').nullable(),
};

export const DuelSolution = shape('DuelSolution', 'A duel under best play by both.', {
  ...verdict,
  isStandOff: flag('Whether the line is a draw because it would go on for ever.'),
  line: listOf(SolverMove, 'One line of best play: the winner wins soonest, and the loser holds out longest.'),
  positions: whole('How many positions were searched.'),
});

const RatedMove = shape('RatedMove', 'A legal move, and what it comes to under best play afterwards.', {
  ...SolverMove.shape,
  result: choice('DuelResult', 'How a duel ends for whoever makes the move.', ['WIN', 'DRAW', 'LOSS']),
  turns: verdict.turns,
  isBest: flag('Whether no other move is better.'),
});

export const FightSolution = shape('FightSolution', 'A duel that is under way, under best play from here.', {
  ...DuelSolution.shape,
  moves: listOf(RatedMove, 'The legal moves of the awaited character, the best first.'),
});

const Pairing = shape('Pairing', 'One duel of a roster.', {
  character: characterRef('The earlier in the roster.'),
  opponent: characterRef('The later.'),
  isSolved: flag('False if the duel, or the table so far, has more positions than its limit. It then has no result.'),
  ...verdict,
});

const Standing = shape('RosterStanding', "One character's results against the rest of a roster.", {
  character: characterRef('The character.'),
  wins: whole('The duels that they win.'),
  draws: whole('The duels that they draw.'),
  losses: whole('The duels that they lose.'),
  unsolved: whole('The duels that are too large to solve.'),
});

export const Pairings = shape('Pairings', 'Every duel within a roster, under best play.', {
  pairings: listOf(Pairing, 'Each pair once, in the order of the roster.'),
  standings: listOf(Standing, 'Each character, in the order of the roster.'),
});

export const standingsIn = (
  roster: readonly string[],
  pairings: readonly z.infer<typeof Pairing>[],
): z.infer<typeof Standing>[] =>
  roster.map((character) => {
    const own = pairings.filter((pairing) => pairing.character === character || pairing.opponent === character);
    const solved = own.filter(({ isSolved }) => isSolved);
    const wins = solved.filter(({ winner }) => winner === character).length;
    const draws = solved.filter(({ winner }) => winner === null).length;
    return { character, wins, draws, losses: solved.length - wins - draws, unsolved: own.length - solved.length };
  });
